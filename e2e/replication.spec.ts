import { expect, expectAccessible, test } from "./fixtures.ts";

test("the replication report sets our 31 designs beside the paper's", async ({ page }) => {
  await page.goto("#/methods?section=replication");
  const report = page.getByRole("region", { name: "Replication report" });
  await report.getByRole("radio", { name: "Period" }).check({ force: true });
  await expect(report.getByRole("figure", { name: "Clock period: ours against the paper" })).toBeVisible();

  await report.getByText("All 31 designs as a table").click();
  // Cassiers et al., Table 7.
  await expect(report.getByRole("row", { name: /^Trivium ×64/ })).toContainText("4,024");
  await expect(report.getByText("Not yet run")).toHaveCount(0);
  await expectAccessible(page);
});

test("a link to a claim opens its test and its chart", async ({ page }) => {
  await page.goto("#/methods?section=claim-dse-least-power");
  const claim = page.locator("#claim-dse-least-power");
  await expect(claim.getByText("Cannot be tested")).toBeInViewport();
  await expect(claim.getByText("This ranking depends on glitches")).toBeVisible();
  await expect(claim.getByRole("figure")).toContainText("Composite field");
});
