import { audit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { moveTo } from "../support/navigation.ts";

test.use({ viewport: { width: 320, height: 568 } });

test("each screen that no journey audits passes axe", async ({ page }) => {
  await page.goto("/nowhere");
  for (const [path, landmark] of Object.entries({
    "/nowhere": "There is no page",
    "/live": "Join a room",
    "/divisions": "The four divisions",
    "/rules": "The Crown word",
    "/privacy": "What is kept",
    "/credits": "Kevin Atkinson",
  })) {
    await moveTo(page, path);
    await expect(page.getByText(landmark).first()).toBeVisible();
    await audit(page, path);
  }
});

test("the theme follows the device until one is chosen, which shows before the app has run", async ({
  page,
}) => {
  const [light, dark] = ["rgb(237, 244, 240)", "rgb(12, 46, 42)"];
  const root = page.locator("html");
  await page.goto("/you");
  await expect(page.getByLabel("Match device")).toBeChecked();
  await expect(root).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveCSS("background-color", dark);

  await page.getByLabel("Light").check();
  await expect(root, "so that no browser forces it dark").toHaveCSS("color-scheme", "light only");
  await page.route("**/assets/app-*.js", () => {});
  await page.goto("/", { waitUntil: "commit" });
  await expect(root).toHaveAttribute("data-theme", "light");
  await expect(page.locator("#app")).toHaveAttribute("data-drawn");
});

test("a card flies to the word, unless the device asks for less motion", async ({
  page,
  table,
}) => {
  await table.open();
  for (const [letter, reducedMotion] of Object.entries({ X: "reduce", F: "no-preference" })) {
    await page.emulateMedia({ reducedMotion });
    const flies = await table.card(letter).evaluate((card) => {
      card.click();
      return document.getAnimations().some(({ effect }) => effect.target.matches(".tile"));
    });
    expect(flies, reducedMotion).toBe(reducedMotion !== "reduce");
  }
});
