// `npm run bench [-- TOPIC…]` runs every bench/<topic>.ts, or those named. Each default-exports an async function
// that prints Markdown tables, ready for the docs. A missed target is reported, and is not a failure.
import { readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";

const topics = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".ts") && file !== "main.ts")
  .map((file) => file.slice(0, -".ts".length));
const named = process.argv.slice(2);

const unknown = named.find((name) => !topics.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". The benchmarks are ${topics.join(", ")}.`);
  process.exit(2);
}

const [cpu] = cpus();
console.log(`${cpu?.model}, ${cpus().length} cores, load ${loadavg()[0]?.toFixed(1)}; Node ${process.versions.node}`);
for (const topic of named.length > 0 ? named : topics) {
  console.log(`\n## ${topic}\n`);
  const { default: run } = (await import(`./${topic}.ts`)) as { default: () => Promise<void> };
  await run();
}
