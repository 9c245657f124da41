import { expect, test } from "../support/fixtures.ts";
import { moveTo } from "../support/navigation.ts";
import surface from "../upgrades/0.1.0/surface.json" with { type: "json" };

test("every address of release 0.1.0 is still a page", async ({ page }) => {
  const noPage = page.getByText("There is no page at this address");
  await page.goto("/nowhere");
  for (const address of surface.addresses) {
    await expect(noPage).toBeVisible();
    await moveTo(page, address);
    await expect(noPage, address).toBeHidden();
    await moveTo(page, "/nowhere");
  }
});
