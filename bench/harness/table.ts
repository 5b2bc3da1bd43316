/** Prints rows as a Markdown table, with the first row's keys as headings and numbers to three significant digits. */
export function printTable(rows: Record<string, string | number>[]): void {
  const headings = Object.keys(rows[0] ?? {});
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? rounded(cell) : cell)).join(" | ")} |`;
  const body = rows.map((row) => headings.map((heading) => row[heading] ?? ""));
  console.log(`${[headings, headings.map(() => "---"), ...body].map(line).join("\n")}\n`);
}

export function rounded(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}
