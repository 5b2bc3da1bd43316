/** What `synth`, `analyze` and the sweep have in common. */
import { readFile } from "node:fs/promises";
import { InvalidArgumentError } from "commander";
import type { ReadPinned } from "../data/flow/target.ts";
import type { LibertyFile } from "../wasm-core/js/netlist.ts";
import { cacheDir } from "./cache.ts";

export function toWholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

export function toMhz(text: string): number {
  const mhz = Number(text);
  if (mhz >= 0.001 && mhz <= 100_000) return mhz;
  throw new InvalidArgumentError("It must be a number of MHz from 0.001 to 100000, such as 0.1 or 100.");
}

export function readLibertyFiles(paths: string[]): Promise<LibertyFile[]> {
  return Promise.all(paths.map(async (name) => ({ name, content: await readFile(name) })));
}

export const readPinned: ReadPinned = async (library, file) => {
  const { librarySource, obtain } = await import("../data/flow/library-files.ts");
  return obtain(library, file, librarySource(cacheDir));
};

export function printFacts(title: string, facts: [name: string, value: string][]): void {
  const width = Math.max(...facts.map(([name]) => name.length));
  console.log([title, ...facts.map(([name, value]) => `  ${name.padEnd(width)}  ${value}`)].join("\n"));
}
