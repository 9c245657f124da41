/**
 * The commands, settings and addresses of release 0.1.0, which may only be added to. Its API and
 * Durable Objects are checked in workerd, by `apps/worker/test/released.test.ts`.
 */
import { inspect } from "node:util";
import { test as plain } from "@playwright/test";
import { readSettings } from "@wordhand/cli/server";
import manifest from "../../package.json" with { type: "json" };
import { launch, output, ROOT, wordhand } from "../support/command.ts";
import { expect, test } from "../support/fixtures.ts";
import surface from "./0.1.0/surface.json" with { type: "json" };

plain("every released command takes its flags", async () => {
  for (const flag of surface.flags) expect(await output([...wordhand(), flag]), flag).not.toBe("");
  for (const [command, flags] of Object.entries(surface.commands)) {
    // Each gets as far as its last argument, and stops there without doing any work.
    const { stderr } = await launch([...wordhand(), command, ...flags, "missing.json"]).ended;
    expect(stderr, command).toContain("missing.json");
  }
});

plain("every released npm script is there, and `words` takes its flags", async () => {
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(surface.scripts));
  const words = [process.execPath, `${ROOT}/packages/dictionary/src/revise/command.ts`];
  const help = await output([...words, "--help"]);
  for (const flag of surface.wordsFlags) expect(help).toContain(`  ${flag} `);
});

plain("every released setting has an effect", () => {
  const settingsOf = (env) => inspect(readSettings(env), { depth: null });
  for (const [name, value] of Object.entries(surface.settings)) {
    expect(settingsOf({ [name]: value }), name).not.toBe(settingsOf({}));
  }
});

test("every released address is a page", async ({ page }) => {
  const noPage = page.getByText("There is no page at this address");
  // As Back and Forward do, which is far quicker than loading the game for each.
  const moveTo = (address) =>
    page.evaluate((url) => {
      history.pushState(null, "", url);
      dispatchEvent(new PopStateEvent("popstate"));
    }, address);

  await page.goto("/nowhere");
  for (const address of surface.addresses) {
    await expect(noPage).toBeVisible();
    await moveTo(address);
    await expect(noPage, address).toBeHidden();
    await moveTo("/nowhere");
  }
});
