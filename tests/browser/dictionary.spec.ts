import { expect, test } from "../support/fixtures.ts";

/** Its deck spells OUTRO, which only en-GB-2 has. */
const DECKS = "/practice/decks/SUCIOXATOFVPLER-OJLWGEOKIBPD-UTTERSAQONGT";

test("a practice link keeps the dictionary that it was dealt with", async ({ page, table }) => {
  await table.open(DECKS);
  await table.enter("OUTRO");
  await expect(table.notice).toContainText("OUTRO is not in the dictionary.");

  await table.open(`${DECKS}/en-GB-2`);
  await table.enter("OUTRO");
  await expect(table.button("Remove OUTRO")).toBeVisible();

  await page.goto("/practice/decks");
  await table.button("New deal").click();
  await expect(page).toHaveURL(/\/en-GB-\d+$/);
});

test("one tap enters the British spelling, if the cards allow it", async ({ page, table }) => {
  const refuse = (word, british) =>
    expect(async () => {
      await page.keyboard.press("Enter");
      const said = `${word} is the American spelling of ${british}.`;
      await expect(table.notice).toContainText(said, { timeout: 500 });
    }).toPass();

  await table.open(DECKS);
  await page.keyboard.type("FLAVOR");
  await refuse("FLAVOR", "FLAVOUR");
  await table.button("Use FLAVOUR").click();
  await expect(table.draft).toHaveValue("FLAVOUR");

  await table.open(DECKS.replace("SUC", "SEC"));
  await page.keyboard.type("FLAVOR");
  await refuse("FLAVOR", "FLAVOUR");
  await expect(table.button("Use FLAVOUR")).toBeHidden();

  const set = ["3H", "2H", "QH", "2D", "8H", "5H", "KH", "KD"];
  const pack = [..."A23456789TJQK"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
  const rest = pack.filter((card) => !set.includes(card));
  const hands = [rest.splice(0, 4), set, ...Array.from({ length: 5 }, () => rest.splice(0, 8))];
  await page.goto(`/practice/cardwords/${hands.map((hand) => hand.join("")).join("-")}`);
  await expect(table.scene("Set 1")).toBeVisible();
  await page.keyboard.type("COLOR");
  await refuse("COLOR", "COLOUR");
  await table.button("Use COLOUR").click();
  await expect(table.draft).toHaveValue("COLOUR");
});
