/**
 * The first market, which must serve rounds 2 and 3 together.
 *
 * Fix how many swaps it makes, and its price is known. An arrival that played no cards is no worse
 * placed than any real one, so the best round 3 from there bounds the gain after any round 2.
 * List every round 2 that could beat a floor with that gain, and search round 3 against the list,
 * pricing each pair exactly (`swaps.ts`). That finds the best game above the floor, if there is one.
 *
 * The floor starts just under a ceiling on all games, where lists are short, and comes down until
 * some number of swaps has a game above it. Nothing left out could have beaten that game.
 */
import type { Meter, Work } from "../../core/search.ts";
import { costOfSwaps } from "../market.ts";
import { MARKET_SIZE, type State } from "../state.ts";
import { lettersOf, poolOf } from "./cards.ts";
import { bestRound, eachRound, type Found, type Query } from "./rounds.ts";
import { cardsToHold } from "./swaps.ts";
import { SCORING_SHARE, type Vocabulary, vocabularyOf, type WordTiers } from "./vocabulary.ts";
import type { Arrival } from "./word-cursor.ts";

/** Second rounds are paired this many at a time, which bounds the memory that any deal can take. */
const BATCH = 512;
/** The floor falls by this many points, and by this share of its fall so far. */
const FALL = { points: 6, share: 0.2 };
/** Roughly how far it has to fall, for reporting progress. */
const USUAL_FALL = 40;

interface Vocabularies {
  readonly second: Vocabulary;
  readonly third: Vocabulary;
}

/** A search that starts from a bank, with no earlier round whose cards must be kept. */
function fromBank(vocabulary: Vocabulary, early: number, bank: number, floor: number): Query {
  return { vocabulary, early, arrivals: [{ played: 0, bank }], floor };
}

/** The best third round after any round of `listing`, given that none adds more than `gain`. */
function* bestPair(
  listing: Query,
  third: Vocabulary,
  gain: number,
  meter: Meter,
): Work<Found | undefined> {
  const batch = new Map<number, Arrival>();
  let best: Found | undefined;

  function* pairBatch(): Work<void> {
    const arrivals = [...batch.values()].sort((a, b) => b.bank - a.bank);
    batch.clear();
    const query = {
      vocabulary: third,
      early: listing.early,
      arrivals,
      floor: listing.floor + gain,
    };
    best = (yield* bestRound(query, meter)) ?? best;
    if (best) listing.floor = best.bank - gain;
  }

  yield* eachRound(listing, meter, ({ hand, bank }) => {
    // With no late market in the pool, a hand needs every card that it plays.
    const played = hand.needed;
    if (bank > (batch.get(played)?.bank ?? 0)) batch.set(played, { played, bank });
    return batch.size === BATCH ? pairBatch() : undefined;
  });
  yield* pairBatch();
  return best;
}

/** The best game above `floor` that pays for `early` swaps. No third round adds over `mostGain`. */
function* bestGame(
  { second, third }: Vocabularies,
  { early, bank, floor, mostGain }: Record<"early" | "bank" | "floor" | "mostGain", number>,
  meter: Meter,
): Work<Found | undefined> {
  const left = bank - costOfSwaps(early);
  const top = yield* bestRound(fromBank(second, early, left, floor - mostGain), meter);
  const ideal = top && (yield* bestRound(fromBank(third, early, top.bank, floor), meter));
  if (!ideal) return undefined;
  const gain = ideal.bank - top.bank;
  return yield* bestPair(fromBank(second, early, left, floor - gain), third, gain, meter);
}

/** The letters to hold after the first market, unless no second round can be afforded. */
export function* planFirstMarket(
  { deck, deal, score: bank }: State,
  tiers: WordTiers,
  meter: Meter,
): Work<string | undefined> {
  const second = yield* vocabularyOf(poolOf(deck, deal.markets[0]), tiers, meter);
  const third = yield* vocabularyOf(poolOf(deck, ...deal.markets), tiers, meter);
  let most = MARKET_SIZE;
  while (costOfSwaps(most) > bank) most--;

  // The ceiling: each round at its best, as if every early swap that the bank covers were free.
  const top = yield* bestRound(fromBank(second, most, bank, 0), meter);
  const ceiling = top && (yield* bestRound(fromBank(third, most, top.bank, 0), meter));
  if (!ceiling) return undefined;
  const mostGain = ceiling.bank - top.bank;

  // This ends, since a second round exists and can be played again.
  for (let fall = FALL.points; ; fall += FALL.points + Math.floor(fall * FALL.share)) {
    let floor = ceiling.bank - fall;
    let plan: string | undefined;
    for (let early = 0; early <= most; early++) {
      const game = yield* bestGame({ second, third }, { early, bank, floor, mostGain }, meter);
      if (!game) continue;
      floor = game.bank;
      plan = lettersOf(third.pool, cardsToHold(game.played, game.hand, early));
    }
    if (plan) return plan;
    meter.reach(SCORING_SHARE + ((1 - SCORING_SHARE) * fall) / (fall + USUAL_FALL));
  }
}
