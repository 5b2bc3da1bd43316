import { Linter } from "eslint";
import { expect, test } from "vitest";
import { importDirection } from "./import-direction.js";

const config = { plugins: { own: { rules: { direction: importDirection } } }, rules: { "own/direction": "error" } };
const faults = (file, code) =>
  new Linter().verify(code, config, `${process.cwd()}/${file}`).map(({ ruleId }) => ruleId);

test.each([
  ["web/src/pages/step/a.js", "import '../compare/b.js'"],
  ["web/src/pages/step/a.js", "import('../step-two/b.js')"],
  ["web/src/charts/a.js", "export * from '../pages/step/b.js'"],
  ["data/src/a.js", "import '../../wasm-core/js/index.ts'"],
  ["data/flow/a.js", "import '../../cli/cache.ts'"],
  ["wasm-core/js/a.js", "import '../../data/src/row.ts'"],
])("%s may not %s", (file, code) => {
  expect(faults(file, code)).toEqual(["own/direction"]);
});

test.each([
  ["web/src/pages/step/aes/a.js", "import '../b.js'"],
  ["web/src/pages/step/a.js", "import '../../charts/b.js'"],
  ["data/flow/a.js", "import '../../wasm-core/js/index.ts'"],
])("%s may %s", (file, code) => {
  expect(faults(file, code)).toEqual([]);
});
