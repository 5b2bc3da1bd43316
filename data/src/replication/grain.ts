/** Sönnerup et al.: what each optimisation of Grain-128AEAD buys in speed and area. */
import { formatValue } from "../format.ts";
import type { Row } from "../row.ts";
import { barChart, widthChart } from "./chart.ts";
import { changeIn, type Claim, NOISE, spanOf } from "./claim.ts";
import { atWidths, change, figure, highest, type Options, ours } from "./lookup.ts";

export const GRAIN = "grain128aead-v1";
export const GRAIN_WIDTHS = [1, 2, 4, 8, 16, 32, 64];

const source = "sonnerup2019";
const EFFICIENCY = "throughput_mbps_per_ge";

export function straightforward(rows: readonly Row[], widths = GRAIN_WIDTHS): Row[] {
  return atWidths(rows, widths, { design: GRAIN, goal: "speed" });
}

/** Every optimisation that the width allows. */
function highSpeedAt(rows: readonly Row[], width: number): Row {
  const moved: Options = width <= 16 ? { galois: "on", "split-y": "on" } : {};
  return ours(rows, {
    design: GRAIN,
    goal: "speed",
    width,
    options: { ...moved, "isolate-auth": "on", divider: "on" },
  });
}

export function highSpeed(rows: readonly Row[]): Row[] {
  return GRAIN_WIDTHS.map((width) => highSpeedAt(rows, width));
}

const ALONE = {
  galois: "Galois form",
  "split-y": "Split y",
  "isolate-auth": "Isolated authenticator",
  divider: "Divider controller",
};

/** The widest at which the paper finds the feedback critical. Below ×4, our controller's counter is as slow. */
const STUDIED_WIDTH = 8;

/** One optimisation on its own, against the straightforward core. */
function alone(option: keyof typeof ALONE, goal: "area" | "speed"): Claim["measure"] {
  const [metric, noun, less, more] =
    goal === "speed"
      ? (["period_ns", "period", "shorter", "longer"] as const)
      : (["area_ge", "area", "smaller", "larger"] as const);
  return (rows) => {
    const withOnly = (name?: string) =>
      ours(rows, { design: GRAIN, goal, width: STUDIED_WIDTH, options: name ? { [name]: "on" } : {} });
    const [plain, optimised] = [withOnly(), withOnly(option)];
    const gain = change(plain, optimised, metric);
    const each = Object.entries(ALONE).map(([name, label]) => [label, withOnly(name)] as const);
    return {
      holds: gain < (goal === "speed" ? -NOISE : 0),
      evidence: `The ${noun} goes from ${formatValue(metric, figure(plain, metric))} to ${formatValue(metric, figure(optimised, metric))}, which is ${changeIn(gain, less, more)}.`,
      chart: barChart(metric, { Straightforward: plain, ...Object.fromEntries(each) }),
    };
  };
}

export const GRAIN_CLAIMS: Claim[] = [
  {
    id: "grain-peak",
    source,
    where: "Section 6.2",
    statement: "Grain-128AEAD’s throughput per area peaks at ×32.",
    rule: "Of the high-speed designs from ×1 to ×64, mapped for speed on sky130hd, ×32 has the most.",
    measure(rows) {
      const lines = { "High-speed": highSpeed(rows), Straightforward: straightforward(rows) };
      const best = highest(lines["High-speed"], EFFICIENCY);
      const next = highest(
        lines["High-speed"].filter((row) => row !== best),
        EFFICIENCY,
      );
      return {
        holds: best.width === 32,
        evidence: `The peak is ${formatValue(EFFICIENCY, figure(best, EFFICIENCY))} at ×${best.width}, and ×${next.width} is ${changeIn(change(best, next, EFFICIENCY), "lower", "higher")}. The straightforward designs peak at ×${highest(lines.Straightforward, EFFICIENCY).width}.`,
        chart: widthChart(EFFICIENCY, lines),
      };
    },
  },
  {
    id: "galois-shortens-path",
    source,
    where: "Section 4.1",
    statement: "The Galois form shortens the critical path.",
    rule: `At ×${STUDIED_WIDTH}, mapped for speed on sky130hd, adding it to the other three optimisations cuts the period by more than ${NOISE * 100} %.`,
    caveat: "The paper always combines it with the others. Alone, it leaves the paths through y as they were.",
    measure(rows) {
      const at = (options: Options) => ours(rows, { design: GRAIN, goal: "speed", width: STUDIED_WIDTH, options });
      const bars = {
        Straightforward: at({}),
        "Galois form alone": at({ galois: "on" }),
        "The other three": at({ "split-y": "on", "isolate-auth": "on", divider: "on" }),
        "All four": highSpeedAt(rows, STUDIED_WIDTH),
      };
      const together = change(bars["The other three"], bars["All four"], "period_ns");
      const byItself = change(bars.Straightforward, bars["Galois form alone"], "period_ns");
      return {
        holds: together < -NOISE,
        evidence: `Added to the other optimisations, it makes the period ${changeIn(together, "shorter", "longer")}; on its own, ${changeIn(byItself, "shorter", "longer")}.`,
        chart: barChart("period_ns", bars),
      };
    },
  },
  {
    id: "split-y-shortens-path",
    source,
    where: "Section 4.2",
    statement: "Splitting y shortens the critical path.",
    rule: `On its own at ×${STUDIED_WIDTH}, mapped for speed on sky130hd, it cuts the period by more than ${NOISE * 100} %.`,
    caveat: "Alone, it leaves the path through g as it was. The paper always combines it with the other optimisations.",
    measure: alone("split-y", "speed"),
  },
  {
    id: "optimisations-raise-throughput",
    source,
    where: "Section 6.2",
    statement: "Together, the optimisations raise the throughput at every width.",
    rule: `From ×1 to ×32, mapped for speed on sky130hd, each high-speed design beats the straightforward one by more than ${NOISE * 100} %.`,
    measure(rows) {
      const plain = straightforward(rows, GRAIN_WIDTHS.slice(0, -1));
      const gains = plain.map((row) => change(row, highSpeedAt(rows, row.width ?? 0), "throughput_mbps"));
      return {
        holds: gains.every((gain) => gain > NOISE),
        evidence: `Depending on the width, throughput changes by ${spanOf(gains)}.`,
        chart: widthChart("period_ns", { "High-speed": highSpeed(rows), Straightforward: straightforward(rows) }),
      };
    },
  },
  {
    id: "divider-saves-area",
    source,
    where: "Section 6.3",
    statement: "A divider and a shift register make a smaller controller than a state machine.",
    rule: `On its own at ×${STUDIED_WIDTH}, mapped for area on sky130hd, it makes the core smaller.`,
    caveat: "The saving depends on how small the state machine is to begin with, and ours is not the paper’s.",
    measure: alone("divider", "area"),
  },
  {
    id: "grain-top-speed",
    source,
    where: "Table 4",
    statement: "Grain-128AEAD reaches 33.6 Gbit/s in 65 nm.",
    rule: "The figure belongs to a commercial library that we do not have, and speed does not convert between libraries.",
    measure(rows) {
      const best = highest(highSpeed(rows), "throughput_mbps");
      return {
        evidence: `Our fastest on ${best.libraryName} is ×${best.width}, at ${formatValue("throughput_mbps", figure(best, "throughput_mbps"))}.`,
      };
    },
  },
];
