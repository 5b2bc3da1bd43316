/** The Yosys script. A result records its hash, so any change here makes the results that it touches stale. */
import type { Goal } from "./design-manifest.ts";
import type { Variant } from "./design-variant.ts";
import type { AnyLibrary } from "./target.ts";

/** The files that the script reads and writes, besides the design's Verilog. */
export const FILES = { liberty: "cells.lib", netlist: "netlist.json", verilog: "netlist.v", counts: "counts.json" };

// ABC's default script does not buffer, which triples Grain's period.
const BUFFER_AND_SIZE = "topo; buffer -p -N 16; topo; upsize; dnsize";

const ABC: Record<Goal, string> = {
  area: `strash; &get -n; &fraig -x; &put; dc2; &get -n; &dch -f; &nf; &put; ${BUFFER_AND_SIZE}`,
  speed: `strash; dch; map -G 250; ${BUFFER_AND_SIZE}`,
};

/** A clock gate costs about as much as the multiplexers of two flip-flops, and its own clock pin burns power. */
const FEWEST_GATED_FLIP_FLOPS = 4;

const CLOCK_GATING = [
  // `clockgate` would block a synchronous reset that overrides the enable, so first make such a reset enable too.
  "dfflegalize -cell $_DFF_?_ x -cell $_DFFE_??_ x -cell $_SDFF_???_ x -cell $_SDFFCE_????_ x t:$_SDFFE_*",
  "opt_merge",
  `clockgate -liberty ${FILES.liberty} -min_net_size ${FEWEST_GATED_FLIP_FLOPS}`,
];

export type YosysStage = "read" | "optimise" | "map";

/** Commands by stage, in order. */
export type Script = Record<YosysStage, string[]>;

export function scriptFor(variant: Variant, library: AnyLibrary, goal: Goal): Script {
  const { sources, top } = variant.design;
  const parameters = Object.entries(variant.verilogParameters).map(([name, value]) => ` -chparam ${name} ${value}`);
  const read = [
    `read_verilog -defer ${Object.keys(sources).join(" ")}`,
    `hierarchy -check -top ${top}${parameters.join("")}`,
  ];
  const optimise = ["synth -flatten -noabc"];
  const writeNetlist = ["opt_clean -purge", `write_json ${FILES.netlist}`];

  if (library.kind === "fpga") {
    const gates = ["design -push-copy", "dffunmap", ...writeNetlist, "design -pop"];
    return { read, optimise: [...optimise, ...gates], map: [library.command, `tee -q -o ${FILES.counts} stat -json`] };
  }
  const abc = ABC[goal].replaceAll("; ", ";").replaceAll(" ", ",");
  const map = [
    `read_liberty -lib ${FILES.liberty}`,
    ...(variant.clockGating ? CLOCK_GATING : []),
    `dfflibmap -liberty ${FILES.liberty}`,
    `abc -liberty ${FILES.liberty} -script +${abc}`,
    ...writeNetlist,
  ];
  return { read, optimise, map };
}

/** As a file for `yosys -s`. */
export function scriptText(script: Script): string {
  return `${Object.values(script).flat().join("\n")}\n`;
}
