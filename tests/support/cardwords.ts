import { expect } from "@playwright/test";
import example from "@wordhand/engine/examples/cardwords.json" with { type: "json" };
import { tableOn } from "./table.ts";

/** A deal that tests know, and a game on it that scores 280 with an extra and a pass. */
export const { deal: DEAL, moves: MOVES } = example;

const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** How the name of a card's letter begins. */
export const nameOf = (letter, [rank, suit]) =>
  `${letter}, ${RANKS[rank] ?? rank} of ${SUITS[suit]},`;

/** The Cardwords table, found as a player would find it: by roles and names. */
export function cardwordsOn(page) {
  const shared = tableOn(page);
  const table = {
    ...shared,
    set: page.getByRole("group", { name: "Your set" }).getByRole("button"),
    letter: (letter, card) => page.getByRole("button", { name: nameOf(letter, card) }),
    /** The cards of the word being spelt. */
    cards: () =>
      page.locator("[data-tile]").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.tile)),

    async open(path = "/play/cardwords") {
      await page.goto(path);
      await page.locator("#app:not([data-drawn])").waitFor();
      await expect(table.set).toHaveCount(16);
    },
    /** `press` is "tap" or "click". */
    async spell({ word, cards }, press = "click") {
      for (const [at, card] of cards.entries()) await table.letter(word[at], card)[press]();
    },
    async play(moves, press = "click") {
      for (const move of moves) {
        const scene = await page.locator(".scene").getAttribute("aria-label");
        if (move.type === "pass") await shared.button("Pass")[press]();
        else await table.spell(move, press);
        await shared.button(move.type === "pass" ? "Yes, pass" : "Play word")[press]();
        await expect(shared.scene(scene)).toBeHidden();
      }
    },
  };
  return table;
}
