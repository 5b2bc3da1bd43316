import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";

export const HOME_BUDGET_BYTES = 250_000;

/** Fails the build when the home page needs more gzipped script and wasm than its budget. */
export function homeBudget(limitBytes = HOME_BUDGET_BYTES): Plugin {
  return {
    name: "shiftscope:home-budget",
    writeBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const home = chunks.find((chunk) => chunk.moduleIds.some((id) => id.endsWith("/HomePage.tsx")));
      if (!home) return this.error("The home page is not in the bundle, so its weight cannot be checked.");

      const sizes = new Map<string, number>();
      const weigh = (file: Rolldown.OutputChunk | Rolldown.OutputAsset | undefined) => {
        if (!file || sizes.has(file.fileName)) return;
        sizes.set(file.fileName, gzipSync(file.type === "chunk" ? file.code : file.source).length);
        if (file.type !== "chunk") return;
        const wasm = Object.keys(bundle).filter(
          (name) => name.endsWith(".wasm") && file.code.includes(name.split("/").at(-1) ?? name),
        );
        for (const name of [...file.imports, ...wasm]) weigh(bundle[name]);
      };
      for (const chunk of [home, ...chunks.filter((chunk) => chunk.isEntry)]) weigh(chunk);

      const total = [...sizes.values()].reduce((sum, size) => sum + size);
      const kB = (bytes: number) => `${Math.round(bytes / 1000)} kB`;
      const summary = `The home page needs ${kB(total)} of gzipped script and wasm; its budget is ${kB(limitBytes)}.`;
      if (total > limitBytes)
        this.error([summary, ...[...sizes].map(([name, size]) => `  ${name}: ${kB(size)}`)].join("\n"));
      console.log(summary);
    },
  };
}
