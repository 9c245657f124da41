import { audit, expectToFit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";
import { moveTo } from "../support/navigation.ts";

test.use({ viewport: { width: 320, height: 568 } });

test("every other screen passes axe", async ({ page, table, server, day }) => {
  test.slow();
  const visit = async (path, landmark) => {
    await moveTo(page, path);
    await expect(page.getByText(landmark).first()).toBeVisible();
    await audit(page, path);
  };
  await page.goto("/");
  await visit("/", "Not played");
  await table.button("Remind me").click();
  await audit(page, "the reminder");
  await page.keyboard.press("Escape");
  await visit("/rules", "Scoring a word");
  await visit("/privacy", "What is kept");
  await visit("/credits", "Kevin Atkinson");
  await visit("/nowhere", "There is no page");
  await visit("/play/decks/2001-01-01", "There was no Daily Challenge");
  await expect(page.getByRole("link", { name: "Play today's deal" })).toBeVisible();
  await visit("/boards", "No scores yet");
  await visit("/tutorial", "Tap C, A and T");
  await expectToFit(page, "the tutorial");

  await server.playAsGuest(day, GAME[474]);
  await table.open();
  await table.seed(GAME[554]);
  await table.button("Attempt 1 Best 554").click();
  await expect(table.scene("Your standing")).toBeVisible();
  await audit(page, "the result");
  await page.setViewportSize({ width: 1280, height: 800 });
  await table.button("Try again").click();
  await audit(page, "a round on a desktop");
});

test("the theme follows the device until one is chosen, which shows before the app has run", async ({
  page,
}) => {
  const [light, dark] = ["rgb(237, 244, 240)", "rgb(12, 46, 42)"];
  const felt = page.locator("html");
  await page.goto("/");
  await expect(page.getByLabel("Match device")).toBeChecked();
  await expect(felt).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(felt).toHaveCSS("background-color", dark);

  await page.getByLabel("Light").check();
  await page.route("**/assets/app-*.js", () => {});
  await page.goto("/play/decks", { waitUntil: "commit" });
  await expect(page.getByRole("link", { name: "Wordhand" })).toBeVisible();
  await expect(felt).toHaveAttribute("data-theme", "light");
  await expect(page.locator("#app")).toHaveAttribute("data-drawn");
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`a card ${moves ? "flies" : "jumps"} to the word when the motion setting is ${reducedMotion}`, async ({
    page,
    table,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await table.open();
    const moving = await table.card("X").evaluate((card) => {
      card.click();
      const animations = document.getAnimations();
      return {
        any: animations.length > 0,
        tile: animations.some((a) => a.effect.target.matches(".tile")),
      };
    });
    expect(moving).toEqual({ any: moves, tile: moves });
  });
}
