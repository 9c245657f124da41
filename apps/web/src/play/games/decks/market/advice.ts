/** What the market says. It speaks only of words that the player has put in the plan. */
import { listLetters, type WordJudge } from "@wordhand/engine";
import { SWAP_PRICES } from "@wordhand/engine/decks";
import { figure } from "../../../../shared/ui/format.ts";
import type { Dictionary } from "../../../../shared/words/dictionary.tsx";
import { lettersOf, type Play } from "../common/play.ts";
import { swapsOf } from "./moves.ts";
import { gainWithOffers, type Offer, outlookOf, rowsOf } from "./plan.ts";

export function nextPrice(swaps: number): string {
  const price = SWAP_PRICES[swaps];
  if (price === undefined) return "sold out";
  return price ? `next swap costs ${price}` : "first swap is free";
}

export function priceOf({ cost }: Offer): string {
  if (cost === 0) return "free";
  return cost < 0 ? `saves ${-cost}` : `costs ${cost}`;
}

/** "Swap I and L for B and J". */
export function describeSwaps(play: Play, { outs, ins }: Offer): string {
  const listed = (cards: Offer["ins"]): string => listLetters(lettersOf(play.deal, cards));
  return `Swap ${listed(outs)} for ${listed(ins)}`;
}

/** An offer in the few words that fit beside a planned word. */
export function offerLabel(play: Play, offer: Offer): string {
  const count = offer.ins.length;
  return count === 1 ? describeSwaps(play, offer) : `Swap ${count}`;
}

function comparison(gain: number): string {
  if (gain === 0) return "matches last round";
  return `${gain > 0 ? "gains" : "loses"} ${figure(Math.abs(gain))} on last round`;
}

/** What is wrong with the row in hand, or else with another, or else what the plan gains. */
export function adviceOn(
  play: Play,
  current: number,
  words: WordJudge,
  explain: Dictionary["explain"],
): string {
  if (!play.plan && swapsOf(play).length === 0) return "Tap a row, or type, to plan a better word.";
  const rows = rowsOf(play, words);
  const row = [rows[current], ...rows].find((one) => one?.refusal || one?.missing);
  if (!row) return `After costs, the plan ${comparison(outlookOf(play, rows).gain)}.`;
  if (!row.word) return "Plan a word from your deck and the upgrades.";
  if (row.refusal) return explain(row.refusal, row.word);
  const needs = `${row.word} needs ${listLetters(row.missing)}.`;
  return `${needs} ${row.obstacle ?? `Then the plan ${comparison(gainWithOffers(play, words))}.`}`;
}
