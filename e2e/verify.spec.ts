import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures.ts";

const drop = (page: Page, label: RegExp, name: string, content: string | Buffer) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

async function downloaded(page: Page): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download" }).click(),
  ]);
  return readFile(await download.path(), "utf8");
}

test("the worked example names the moved tap and opens its clock in the step-through @main", async ({ page }) => {
  await page.goto("#/verify");
  const verdict = page.getByRole("region", { name: "Verdict" });
  await expect(verdict).toContainText("reads s265 in place of s264");
  await expect(verdict).toContainText("golden.c[0]");
  await expect(page.getByText("1 of 288 cells differs")).toBeVisible();
  await expectAccessible(page);

  const clock = /\d+/.exec(await verdict.getByRole("heading", { name: /^Wrong at clock/ }).innerText())![0];
  await verdict.getByRole("link", { name: /step-through/ }).click();
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveAttribute("aria-valuenow", clock);
});

test("a golden trace passes the check, and fails it once another key is meant", async ({ page }) => {
  await page.goto("#/verify?tool=golden&cipher=grain80&key=00112233445566778899&width=4&format=vcd");
  const trace = await downloaded(page);
  await page.getByRole("radio", { name: "Check a trace" }).check();
  const verdict = page.getByRole("region", { name: "Verdict" });

  await drop(page, /Drop a VCD/, "notes.vcd", "not a trace");
  await expect(verdict.getByRole("alert")).toContainText("This is not a VCD");

  await drop(page, /Drop a VCD/, "core.vcd.gz", gzipSync(trace));
  await expect(verdict.getByRole("heading", { name: "Correct" })).toBeVisible();
  await expect(page.getByLabel("Bits per clock")).toHaveAttribute("placeholder", "4");

  await page.getByLabel("Intended key").fill("99 88 77 66 55 44 33 22 11 00");
  await page.getByRole("button", { name: "Check again" }).click();
  await expect(verdict).toContainText("The key is loaded with its bytes in reverse order.");
});

test("a failing vector shows its bytes and leads to the mistake", async ({ page }) => {
  await page.goto("#/verify?tool=vectors");
  await expect(page.getByRole("heading", { name: "1 of 1,089 records failed" })).toBeVisible();
  await expectAccessible(page);

  await drop(page, /Drop vector files/, "empty.txt", "# nothing\n");
  await expect(page.getByRole("alert")).toContainText("No test vector found");

  await page.getByLabel("Cipher").selectOption("trivium");
  await drop(
    page,
    /Drop vector files/,
    "mine.txt",
    "Key = 80000000000000000000\nIV = 00000000000000000000\nStream = 3373AEDE99BD9E04\n",
  );
  await expect(page.getByRole("img", { name: /Expected: 38 eb 86 ff.*In the file: 33 73 ae de/ })).toBeVisible();
  await page.getByRole("link", { name: "Look for the mistake" }).click();
  await expect(page.getByRole("region", { name: "Explanation" })).toContainText(
    "The key is loaded with all its bits in reverse order.",
  );
  await expectAccessible(page);
});

test("seeded vectors download, and a damaged link says what it could not read", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("#/verify?tool=generate&set=seeded&count=3&format=pdf");
  await expect(page.getByText("format=pdf")).toBeVisible();
  expect((await downloaded(page)).match(/^Count = /gm)).toHaveLength(3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
