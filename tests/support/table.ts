import { expect } from "@playwright/test";
import { seedGame } from "./seed.ts";

/** The Daily Challenge's table, found as a player would find it: by roles and names. */
export function tableOn(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const cardsIn = (name) => page.getByRole("group", { name }).getByRole("button");
  const plainCard = (group, letter) =>
    page
      .getByRole("group", { name: group })
      .getByRole("button", { name: new RegExp(`^${letter}, \\d points?$`), pressed: false })
      .first();

  const table = {
    page,
    button,
    deck: cardsIn("Your cards"),
    card: (letter) => plainCard("Your cards", letter),
    /** A card for sale. */
    upgrade: (letter) => plainCard("For sale", letter),
    draft: page.getByRole("textbox", { name: "Your word" }),
    notice: page.locator(".notice"),
    /** The two lines under the grade bar: the grade reached, and the next step. */
    goal: page.locator(".goal p > *"),
    said: page.getByRole("log"),
    badge: page.locator(".badge"),
    score: page.locator(".hero-score"),
    scene: (name) => page.getByRole("region", { name, exact: true }),
    figure: (name) => page.locator("dt", { hasText: name }).locator("+ dd"),
    letters: async () => (await table.deck.locator(".letter").allTextContents()).join(""),
    planRow: (number) => page.getByRole("button", { name: new RegExp(`^Word ${number}: `) }),
    plan: () =>
      page
        .getByRole("button", { name: /^Word \d: / })
        .evaluateAll((rows) => rows.map((row) => row.ariaLabel.match(/: ([A-Z]*)/)[1])),
    /** In a round, the button that lays down the plan, or the last round's words. */
    ready: page.getByRole("button", { name: /^(Your plan|Last round) Play / }),
    words: () =>
      page
        .getByRole("button", { name: /^Remove / })
        .evaluateAll((buttons) => buttons.map((one) => one.ariaLabel.slice("Remove ".length))),

    async open(path = "/play/decks") {
      await page.goto(path);
      await page.locator("#app:not([data-drawn])").waitFor();
      await expect(table.deck).toHaveCount(15);
    },
    async enter(word) {
      await page.keyboard.type(word);
      await page.keyboard.press("Enter");
    },
    /** Puts in each word whole, as a paste would, which is far quicker than key by key. */
    async playWords(words) {
      await table.draft.focus();
      for (const word of words) {
        await page.keyboard.insertText(word);
        await page.keyboard.press("Enter");
        await expect(button(`Remove ${word}`)).toBeVisible();
      }
    },
    async swap(swap) {
      await table.upgrade(swap.in).click();
      await table.card(swap.out).click();
    },
    /** Skips to the end of these moves, for a test that is not about playing them. */
    seed: (moves) => seedGame(page, moves),
    /** Plays whole moves, entering the words and clicking the rest. */
    async play(moves) {
      for (const move of moves) {
        if (move.type === "round") {
          await table.playWords(move.words);
          await button("Submit Round").click();
          continue;
        }
        await button("Start Market").click();
        for (const swap of move.swaps) await table.swap(swap);
        await button("Lock in changes").click();
        await button("Start next round").click();
      }
    },
  };
  return table;
}
