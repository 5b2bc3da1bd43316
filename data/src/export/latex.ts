/** A table for a paper. It needs `booktabs` and nothing else. */
import type { Dataset } from "../dataset.ts";
import { formatNumber, formatValue, scaleFor } from "../format.ts";
import { METRICS, type MetricId } from "../metrics.ts";
import { valueOf, type FigureStatus, type Row } from "../row.ts";
import { escapeTex } from "./tex.ts";

/** A float cannot break across pages, so a longer table continues in another. */
const LINES_PER_TABLE = 44;

const MARKS: Partial<Record<FigureStatus, { mark: string; meaning: string }>> = {
  corrected: { mark: "$^\\ast$", meaning: "Differs from the printed figure by an erratum or a change of unit." },
  disputed: { mark: "$^\\dagger$", meaning: "Disputed." },
};

interface Column {
  label: string;
  unit: string;
  cell: (row: Row) => string;
}

/** A column that is no metric. Both parts are plain text, which is escaped here. */
export interface ExtraColumn {
  heading: string;
  cell: (row: Row) => string;
}

export function toLatex(
  rows: readonly Row[],
  metrics: readonly MetricId[],
  dataset: Dataset,
  extras: readonly ExtraColumn[] = [],
): string {
  const columns = metrics.map((metric) => metricColumn(rows, metric));
  const lastPower = metrics.findLastIndex((metric) => METRICS[metric].fromPower);
  if (lastPower >= 0) columns.splice(lastPower + 1, 0, POWER_CLOCK);
  for (const { heading, cell } of extras) {
    columns.push({ label: heading, unit: "", cell: (row) => escapeTex(cell(row)) || "--" });
  }

  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.set(row.group, [...(groups.get(row.group) ?? []), row]);
  const pages: string[][] = [[]];
  for (const members of groups.values()) {
    members.forEach((row, index) => {
      if ((pages.at(-1)?.length ?? 0) >= LINES_PER_TABLE) pages.push([]);
      const page = pages.at(-1) ?? [];
      if (index === 0 || page.length === 0) page.push("\\midrule", groupHeading(row, columns.length + 1, dataset));
      page.push(line([escapeTex(row.design), ...columns.map(({ cell }) => cell(row))]));
    });
  }

  const caption = [
    "Hardware cost.",
    groups.size > 1 && "Rows compare directly only under one heading.",
    ...Object.entries(MARKS)
      .filter(([status]) => rows.some((row) => metrics.some((metric) => row.figures[metric]?.status === status)))
      .map(([, { mark, meaning }]) => mark + meaning),
  ].filter(Boolean);
  const tables = pages.map((body, index) =>
    table(columns, body, index ? "Hardware cost, continued." : caption.join(" ")),
  );
  return `% Needs \\usepackage{booktabs}\n${tables.join("\\clearpage\n")}`;
}

const POWER_CLOCK: Column = {
  label: "Power at",
  unit: "",
  cell: ({ powerAtMhz }) => (powerAtMhz ? escapeTex(formatValue("frequency_mhz", powerAtMhz)) : "--"),
};

function metricColumn(rows: readonly Row[], metric: MetricId): Column {
  const values = rows.flatMap((row) => valueOf(row, metric) ?? []).sort((a, b) => a - b);
  const { unit, factor } = scaleFor(metric, values[values.length >> 1] ?? 0);
  const { label } = METRICS[metric];
  return {
    label,
    unit: unit.toLowerCase() === label.toLowerCase() ? "" : `(${unit})`,
    cell: ({ figures: { [metric]: figure } }) =>
      figure ? formatNumber(figure.value / factor) + (MARKS[figure.status]?.mark ?? "") : "--",
  };
}

function groupHeading(row: Row, span: number, { sources }: Dataset): string {
  const key = sources[row.source]?.citation?.key;
  return line([`\\multicolumn{${span}}{l}{\\emph{${escapeTex(row.groupName)}}${key ? `~\\cite{${key}}` : ""}}`]);
}

function line(cells: string[]): string {
  return `${cells.join(" & ")} \\\\`;
}

function table(columns: Column[], body: string[], caption: string): string {
  // "Throughput per area" takes two lines, so that it is no wider than its numbers need.
  const heading = ({ label, unit }: Column) =>
    `\\shortstack[r]{${[...label.split(/ (?=per |\()/), unit].filter(Boolean).map(escapeTex).join("\\\\")}}`;
  const rules = ["\\toprule", line(["Design", ...columns.map(heading)]), ...body, "\\bottomrule"];
  return `\\begin{table}
  \\centering\\footnotesize\\setlength{\\tabcolsep}{4pt}
  \\caption{${caption}}
  \\begin{tabular}{l${"r".repeat(columns.length)}}
${rules.map((text) => `    ${text}`).join("\n")}
  \\end{tabular}
\\end{table}
`;
}
