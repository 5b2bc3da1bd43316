import { expect, test } from "./fixtures.ts";

test("a link to an erratum opens it, and it leads to its row @main", async ({ page }) => {
  await page.goto("#/methods?section=bui2016-present80-energy");
  await expect(page.getByText("50.2 µW × 36 cycles × 100 ns ÷ 64 bits = 2.82")).toBeInViewport();
  await page.getByRole("link", { name: "PRESENT-80, TSMC 65 nm" }).click();
  await expect(page).toHaveURL(/#\/compare\?row=bui2016-present80/);
});

test("the contents lead to a section, and a link to nowhere says so", async ({ page }) => {
  await page.goto("#/methods?section=nowhere");
  await expect(page.getByText("There is no part of this page called “nowhere”.")).toBeVisible();
  const link = page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Sources" });
  await link.click();
  await expect(page.getByRole("heading", { name: "Sources", exact: true })).toBeInViewport();
  await expect(link).toHaveAttribute("aria-current", "location");
});

test("the dataset is published at its stable addresses", async ({ request }) => {
  const { resources } = await (await request.get("data/datapackage.json")).json();
  expect(resources.map(({ path }) => path)).toEqual(["hardware.csv", "hardware.json"]);
  const { rows } = await (await request.get("data/hardware.json")).json();
  const csv = await (await request.get("data/hardware.csv")).text();
  expect(
    csv
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(",")[0]),
  ).toEqual(rows.map(({ id }) => id));
});
