import type { WordList } from "../../game.ts";
import type { Meter, Work } from "../../solving.ts";
import { costOfSwaps } from "../market.ts";
import { MARKET_SIZE, type State } from "../state.ts";
import { lettersOf } from "./cards.ts";
import { bestRound, rounds } from "./rounds.ts";
import { stockOf } from "./stock.ts";
import { cardsToHold } from "./swaps.ts";

/** The letters to hold after the first market, unless no second round can be afforded. */
export function* planFirstMarket(
  state: State,
  words: WordList,
  meter: Meter,
): Work<string | undefined> {
  const { deck, deal } = state;
  const second = yield* stockOf([deck, deal.markets[0]], words, meter);
  const third = yield* stockOf([deck, ...deal.markets], words, meter);
  let best = 0;
  let plan: string | undefined;

  for (let early = 0; early <= MARKET_SIZE && costOfSwaps(early) <= state.score; early++) {
    const start = [{ played: 0, bank: state.score - costOfSwaps(early) }];
    const top = yield* bestRound({ stock: second, early, arrivals: start, floor: 0 }, meter);
    if (!top) continue;
    const ideal = [{ played: 0, bank: top.bank }];
    const ceiling = yield* bestRound({ stock: third, early, arrivals: ideal, floor: best }, meter);
    if (!ceiling) continue;

    for (let slack = 8; ; slack *= 2) {
      const floor = top.bank - Math.min(slack, ceiling.bank - best);
      const banks = new Map<number, number>();
      for (const found of rounds({ stock: second, early, arrivals: start, floor }, meter)) {
        if (!found) yield;
        else if (found.bank > (banks.get(found.hand.needed) ?? 0))
          banks.set(found.hand.needed, found.bank);
      }
      const arrivals = Array.from(banks, ([played, bank]) => ({ played, bank }));
      arrivals.sort((a, b) => b.bank - a.bank);
      const found = yield* bestRound({ stock: third, early, arrivals, floor: best }, meter);
      if (found) {
        best = found.bank;
        plan = lettersOf(third.pool, cardsToHold(found.arrival.played, found.hand, early));
      }
      if (ceiling.bank - slack <= best) break;
    }
    meter.reach((early + 1) / (early + 3));
  }
  return plan;
}
