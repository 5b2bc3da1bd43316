import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { say } from "./shell.ts";

interface Step {
  name: string;
  /** The files and folders that the step reads. */
  inputs: string[];
  /** The folder that it writes. The stamp lives there, so deleting the folder reruns the step. */
  output: string;
  /** Anything else that changes the result. */
  settings?: string;
}

/** Builds a step unless its inputs are what they were when it last succeeded. */
export function unlessFresh({ name, inputs, output, settings = "" }: Step, build: () => void): void {
  const hash = createHash("sha256").update(settings);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  const stamp = join(output, ".stamp");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) {
    say(`Up to date: ${name}`);
    return;
  }
  say(`Building ${name}`);
  build();
  writeFileSync(stamp, digest);
}

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
