import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

function shiftscope(command: string, input = "") {
  return spawnSync(process.execPath, ["--import", "tsx", "cli/main.ts", ...command.split(" ")], {
    input,
    encoding: "utf8",
  });
}

test("kat check exits 0, 1 or 2 for a right, a wrong or an empty file", () => {
  const vector = (stream: string) => `Key = 80000000000000000000\nIV = 00000000000000000000\nStream = ${stream}\n`;
  const results = [vector("38EB86FF"), vector("38EB87FF"), "\n"].map((text) =>
    shiftscope("kat check --cipher trivium -", text),
  );
  expect(results.map(({ status }) => status)).toEqual([0, 1, 2]);
  expect(results[1]?.stdout).toContain("first at byte 2");
});

test("trace check exits 0, 1 or 3 by its verdict, and its JSON names the fault", () => {
  const trace = shiftscope(
    "trace export --cipher trivium --key 0x80000000000000000000 --iv 00000000000000000000 --width 64 --format vcd",
  ).stdout;
  expect(shiftscope("trace check -", trace).status).toBe(0);
  expect(shiftscope("trace check - --cipher grain80", trace).status).toBe(3);
  const { status, stdout } = shiftscope("trace check - --json --key 00000000000000000080", trace);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "wrong",
    cipher: "trivium",
    width: 64,
    clock: 0,
    cell: "s1",
    cause: "key-order",
  });
});
