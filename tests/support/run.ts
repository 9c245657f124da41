/** A Joker Run that tests know, and its table. */
import { expect } from "@playwright/test";
import example from "@wordhand/engine/examples/run.json" with { type: "json" };
import { jokerName } from "@wordhand/engine/run";
import { tableOn } from "./table.ts";

/** The moves win all six hands, for 11,926. */
export const { deal: RUN_DEAL, moves: WON_RUN } = example;

export function runOn(page) {
  const table = tableOn(page);
  const run = {
    ...table,
    offered: (joker) => page.getByRole("radio", { name: new RegExp(`^${jokerName(joker)}`) }),
    held: page.getByRole("list", { name: "Jokers" }).getByRole("listitem"),
    bank: page.getByRole("button", { name: /^Bank [\d,]+$/ }),

    async open(path = "/play/run") {
      await page.goto(path);
      await page.locator("#app:not([data-drawn])").waitFor();
      await expect(page.getByRole("radio")).toHaveCount(3);
    },
    /** Plays whole moves, entering the words and clicking the rest. */
    async play(moves) {
      for (const { joker, words } of moves) {
        if (joker) await run.offered(joker).check();
        else await table.playWords(words);
        await (joker ? table.button(`Take ${jokerName(joker)}`) : run.bank).click();
      }
    },
  };
  return run;
}
