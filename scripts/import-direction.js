// @ts-check
// An ESLint rule that holds imports to the direction given in docs/architecture.md.
import { posix, relative, sep } from "node:path";

const core = ["wasm-core/js"];
const data = [...core, "data"];
const shared = [...data, "web/src/ui", "web/src/styles"];
const figures = [...shared, "web/src/charts", "web/src/diagrams"];

/**
 * A folder may import from itself and from what is listed. The first folder that matches applies.
 * @type {[folder: RegExp, allowed: string[]][]}
 */
const layers = [
  [/^wasm-core\/js/, ["wasm-core/pkg"]],
  [/^data\/src/, ["wasm-core/js/errors.ts", "wasm-core/js/files.ts", "data/published/ciphers.json"]],
  [/^data/, core],
  [/^cli/, [...data, "package.json"]],
  [/^web\/src\/ui/, shared],
  [/^web\/src\/(charts|diagrams)/, figures],
  [/^web\/src\/pages\/[^/]+/, figures],
  [/^web\/src/, figures],
];

/** @type {import("eslint").Rule.RuleModule} */
export const importDirection = {
  meta: { type: "problem" },
  create(context) {
    const file = relative(context.cwd, context.filename).replaceAll(sep, "/");
    const layer = layers.find(([folder]) => folder.test(file));
    if (!layer || /\.test\.tsx?$/.test(file)) return {};
    const own = layer[0].exec(file)?.[0] ?? "";

    /** @param {import("estree").Literal} node */
    const check = (node) => {
      const source = String(node.value);
      if (!source.startsWith(".")) return;
      const target = posix.join(posix.dirname(file), source);
      if ([own, ...layer[1]].some((allowed) => target === allowed || target.startsWith(`${allowed}/`))) return;
      context.report({ node, message: `${own} may not import ${target}: see docs/architecture.md.` });
    };
    return {
      ":matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal": check,
    };
  },
};
