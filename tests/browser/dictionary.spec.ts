import { writeFileSync } from "node:fs";
import { newestVersion } from "@wordhand/dictionary";
import { output, wordhand } from "../support/command.ts";
import { downloadedBy } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { startGame } from "../support/server.ts";

/** Its deck spells COLOR, COLOUR and TEA at once, and OUTRO, which the first dictionary lacks. */
const DECKS = "/practice/decks/CCOOOOLLRRUTEAS-OJLWGEOKIBPD-UTTERSAQONGT";

test("a British deal offers the British spelling in one tap, and keeps its own dictionary", async ({
  page,
  table,
}) => {
  await table.open(DECKS);
  await page.keyboard.type("COLOR");
  await expect(async () => {
    await page.keyboard.press("Enter");
    const said = "COLOR is the American spelling of COLOUR.";
    await expect(table.notice).toContainText(said, { timeout: 200 });
  }).toPass();
  await table.button("Use COLOUR").click();
  await expect(table.draft).toHaveValue("COLOUR");

  await table.button("Reset Round").click();
  await table.draft.focus();
  await table.enter("OUTRO");
  await expect(table.notice).toContainText("OUTRO is not in the dictionary.");
});

test("on a server that takes both spellings, COLOR and COLOUR play, and the replay verifies", async ({
  page,
  table,
}) => {
  const server = await startGame({ settings: { WORDHAND_SPELLING: "both" } });
  try {
    await page.goto(`${server.url}/practice/decks`);
    await table.button("New deal").click();
    await expect(page).toHaveURL(new RegExp(`/${newestVersion("both")}$`));

    await table.open(`${server.url}${DECKS}/${newestVersion("both")}`);
    const round = { type: "round", words: ["COLOR", "COLOUR", "TEA"] };
    const market = { type: "market", swaps: [] };
    await table.play([round, market, round, market, round]);
    await table.button("Move by move").click();
    const file = test.info().outputPath("replay.json");
    writeFileSync(file, await downloadedBy(table.button("Download the replay")));
    const verdict = await output([...wordhand(), "verify", file, "--json"]);
    expect(JSON.parse(verdict)).toMatchObject({ valid: true, score: 144 });
    await page.close();
  } finally {
    await server.stop();
  }
});
