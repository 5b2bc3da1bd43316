import { spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const data = (args: string[], input?: Buffer | string) =>
  spawnSync(process.execPath, ["--import", "tsx", "cli/main.ts", "data", ...args], { input, encoding: "utf8" });

test("export prints the rows of a source", () => {
  const { stdout, status } = data(["export", "--source", "gurkaynak2006", "--format", "json"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).rows.map(({ source }) => source)).toEqual(Array(9).fill("gurkaynak2006"));
});

test("check reads a gzipped UTF-16 table, and says how", () => {
  const table = Buffer.from("\uFEFFDesign\tArea [kGE]\tColour\r\nCafé\t3,5\tblue\r\n", "utf16le");
  const { stdout, stderr, status } = data(["check", "-"], gzipSync(table));
  expect(status).toBe(0);
  expect(stdout).toContain(",Café,,unstated,3500,");
  expect(stderr).toBe("Design: Name\nArea [kGE]: Area, in kGE\nColour: not used\n");
});

test("check refuses an ambiguous number and names the way out", () => {
  const { stdout, stderr, status } = data(["check", "-"], "Design;Area (GE)\nMine;4,024");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/Row 2.*"4,024" is ambiguous.*--decimal point/s);
});
