// The notices that other people's licences ask us to pass on.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { wasmTarget } from "./toolchain.ts";

export interface Dependency {
  name: string;
  version: string;
  license?: string | null;
}

/** A package's name and licence, then the licence files in its folder. */
export function noticeOf({ name, version, license }: Dependency, folder: string): string {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  return ["=".repeat(80), `${name} ${version} (${license ?? "see below"})`, ...texts, ""].join("\n\n");
}

/** The notices of every crate compiled into the wasm. */
export function crateNotices(): string {
  const cargo = (args: string) => execFileSync("cargo", args.split(" "), { encoding: "utf8", maxBuffer: Infinity });
  const linked = cargo(
    `tree -q -p shiftscope-*-wasm --edges normal,no-proc-macro --target ${wasmTarget} --prefix none`,
  );
  const names = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(cargo(`metadata -q --format-version 1 --filter-platform ${wasmTarget}`)) as {
    packages: (Dependency & { source: string | null; manifest_path: string })[];
  };
  return packages
    .filter(({ name, version, source }) => source && names.has(`${name} v${version}`))
    .map((crate) => noticeOf(crate, dirname(crate.manifest_path)))
    .join("");
}
