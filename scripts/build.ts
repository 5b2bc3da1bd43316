import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { crateNotices } from "./licences.ts";
import { run } from "./shell.ts";
import { unlessFresh } from "./stamp.ts";
import { useToolchain } from "./toolchain.ts";

export const wasmModules = ["core", "netlist", "waves"];
export const rustSources = ["ciphers", "models", "netlist", "waves", "bindings"].map((crate) => `wasm-core/${crate}`);
const sharedSources = ["package.json", "package-lock.json", "wasm-core/js", "wasm-core/pkg", "data"];

export function compileWasm(modules: string[]): void {
  useToolchain();
  for (const name of modules) {
    const where = [`wasm-core/bindings/${name}`, "--out-dir", `../../pkg/${name}`, "--out-name", name];
    run("wasm-pack", [
      "--log-level",
      "warn",
      "build",
      "--target",
      "web",
      "--mode",
      "no-install",
      "--no-pack",
      ...where,
    ]);
    // npm would obey it and leave the wasm out of the package.
    rmSync(`wasm-core/pkg/${name}/.gitignore`, { force: true });
  }
}

export function buildWasm(): void {
  const inputs = ["Cargo.toml", "Cargo.lock", ".cargo", "scripts/wasm-bindgen", ...rustSources];
  unlessFresh({ name: "the WebAssembly modules", inputs, output: "wasm-core/pkg" }, () => {
    compileWasm(wasmModules);
    writeFileSync("wasm-core/pkg/licences.txt", crateNotices());
  });
}

/** The command and the API: the source tree again under dist/, with TypeScript compiled. */
function buildPackage(): void {
  unlessFresh({ name: "the command line and API", inputs: [...sharedSources, "cli"], output: "dist/cli" }, () => {
    for (const folder of ["cli", "data", "wasm-core"]) rmSync(`dist/${folder}`, { recursive: true, force: true });
    run("tsc", ["--project", "tsconfig.package.json"]);
    cpSync("wasm-core/pkg", "dist/wasm-core/pkg", { recursive: true });
    cpSync("data", "dist/data", { recursive: true, filter: (path) => !path.endsWith(".ts") });
    chmodSync("dist/cli/main.js", 0o755);
  });
}

function buildSite(): void {
  const inputs = [...sharedSources, "web", "vite.config.ts"];
  const settings = [process.env.SHIFTSCOPE_LIBERTY_DIR, process.env.SHIFTSCOPE_SITE_URL].join();
  unlessFresh({ name: "the site", inputs, output: "dist/site", settings }, () => {
    run("vite", ["build", "--logLevel", "warn"]);
  });
}

export function build(): void {
  buildWasm();
  buildPackage();
  buildSite();
}
