/** The sweep: every run that the manifests ask for. */
import type { Goal, Value } from "./design-manifest.ts";
import { resolveVariant, type Settings, type Variant } from "./design-variant.ts";
import type { Design } from "./design.ts";

export interface PlannedRun {
  variant: Variant;
  library: string;
  goal: Goal;
  /** The clocks at which power is reported. One netlist serves them all. */
  mhz: number[];
}

/** Each run once, however many sweeps ask for it, in the order of the designs and their sweeps. */
export function planSweep(designs: readonly Design[]): PlannedRun[] {
  const runs = new Map<string, PlannedRun>();
  for (const run of designs.flatMap(runsOf)) {
    const key = [run.variant.id, run.library, run.goal].join();
    runs.set(key, { ...run, mhz: [...new Set([...(runs.get(key)?.mhz ?? []), ...run.mhz])] });
  }
  return [...runs.values()];
}

function runsOf(design: Design): PlannedRun[] {
  return design.sweep.flatMap(({ grid, libraries, goals, mhz }) =>
    combinations(grid).flatMap((set) => {
      const variant = resolveVariant(design, { set });
      return libraries.flatMap((library) => goals.map((goal) => ({ variant, library, goal, mhz })));
    }),
  );
}

function combinations(grid: Record<string, Value[]>): Settings[] {
  return Object.entries(grid).reduce<Settings[]>(
    (partial, [name, values]) => partial.flatMap((settings) => values.map((value) => ({ ...settings, [name]: value }))),
    [{}],
  );
}
