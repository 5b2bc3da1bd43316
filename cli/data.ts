import { Command, Option } from "commander";
import type { MetricId } from "../data/src/metrics.ts";
import type { Row } from "../data/src/row.ts";
import { InputError } from "../wasm-core/js/errors.ts";

const LATEX_METRICS: MetricId[] = ["area_ge", "throughput_mbps", "power_uw", "energy_pj_per_bit"];

const exportCommand = new Command("export")
  .description("print the hardware dataset: published and re-synthesized rows")
  .addOption(new Option("--format <format>").choices(["csv", "json", "latex", "bibtex"]).default("csv"))
  .option("--source <ids...>", "only the rows of these sources")
  .option("--cipher <ids...>", "only these ciphers")
  .option("--library <ids...>", "only these libraries")
  .addHelpText("after", "\nExample:\n  shiftscope data export --source bui2016 --format latex > table.tex")
  .action(async ({ format, ...wanted }: { format: string } & Wanted) => {
    const { readDataset } = await import("../data/read.ts");
    const dataset = readDataset();
    const rows = only(dataset.rows, wanted);
    if (format === "csv") {
      process.stdout.write((await import("../data/src/export/csv.ts")).toCsv(rows));
    } else if (format === "json") {
      process.stdout.write(`${JSON.stringify({ ...dataset, rows }, undefined, 2)}\n`);
    } else if (format === "latex") {
      process.stdout.write((await import("../data/src/export/latex.ts")).toLatex(rows, LATEX_METRICS, dataset));
    } else {
      process.stdout.write((await import("../data/src/export/bibtex.ts")).toBibtex(rows, dataset));
    }
  });

type Wanted = Partial<Record<"source" | "cipher" | "library", string[]>>;

function only(rows: Row[], wanted: Wanted): Row[] {
  return (["source", "cipher", "library"] as const).reduce((kept, field) => {
    const known = new Set(kept.map((row) => row[field]));
    const unknown = wanted[field]?.find((id) => !known.has(id));
    if (unknown)
      throw new InputError(`--${field}: no row has "${unknown}". Choose from ${[...known].sort().join(", ")}.`);
    return kept.filter((row) => wanted[field]?.includes(row[field]) ?? true);
  }, rows);
}

export const data = new Command("data")
  .description("export the hardware dataset, or check a table of your own")
  .addCommand(exportCommand)
  .addHelpText("after", "\nExample:\n  shiftscope data export --format json > hardware.json");
