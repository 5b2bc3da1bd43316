import { expect, test } from "vitest";
import { judge } from "./judge.ts";

const amounts = [
  ["A few", 4],
  ["Half", 144],
  ["All", 288],
] as const;

test("a number picks the nearest choice", () => {
  expect([0, 151, 1000].map((answer) => judge(amounts, answer))).toEqual([0, 1, 2]);
});

test("any other answer must equal a choice", () => {
  const choices = [
    ["Yes", true],
    ["No", false],
  ] as const;
  expect([false, "false"].map((answer) => judge(choices, answer))).toEqual([1, -1]);
});

test("an answer that could not be computed picks nothing", () => {
  expect(judge(amounts, NaN)).toBe(-1);
});
