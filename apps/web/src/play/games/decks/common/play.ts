/** A Daily Challenge as it lies on the table. The rules themselves are the engine's. */
import { positionAfter, type WordList } from "@wordhand/engine";
import {
  DECK_SIZE,
  type Deal,
  MARKET_SIZE,
  type Move,
  rules,
  type State,
} from "@wordhand/engine/decks";
import type { Dictionary } from "../../../../shared/words/dictionary.tsx";
import type { TryChange } from "../../../table/actions.ts";
import { type Card, type Rack, takeCard } from "../../../table/rack.ts";

export interface OpenMarket {
  /** By the device's clock, so that the two minutes run on through a reload. */
  startedAt: number;
  /** The time used when the market last changed, in case that clock is then set back. */
  usedMs?: number;
  handAtStart: readonly Card[];
  swaps: readonly { out: Card; in: Card }[];
}

/** What is saved beside the moves. A staged swap does not change the `hand`. */
export interface Layout extends Omit<Rack, "letters"> {
  market: OpenMarket | null;
  /** Whether the last market's summary is still showing. */
  summary: boolean;
  /** The words planned in the latest market, if any were. */
  plan?: readonly string[];
}

/** Its cards are numbered as dealt: the deck's 15, then each market's 12. */
export interface Play extends Layout, Rack {
  deal: Deal;
  moves: readonly Move[];
  timed: boolean;
}

export type Phase = "round" | "intro" | "market" | "summary";

export function phaseOf(play: Play): Phase {
  if (play.moves.length % 2 === 1) return play.market ? "market" : "intro";
  return play.summary ? "summary" : "round";
}

export function stateOf(play: Pick<Play, "deal" | "moves">): State {
  return positionAfter(rules, play.deal, play.moves);
}

/** The number of the round or market that is showing. */
export function numberOf(play: Play): number {
  return Math.floor((play.moves.length - (phaseOf(play) === "summary" ? 1 : 0)) / 2) + 1;
}

/** The plan's rows, of which there is always one. */
export function planOf(play: Play): readonly string[] {
  return play.plan?.length ? play.plan : [""];
}

export function lastRoundOf(play: Play): readonly string[] {
  return play.moves.findLast((move) => move.type === "round")?.words ?? [];
}

export function lettersIn(deal: Deal): Pick<Rack, "letters"> {
  return { letters: deal.deck + deal.markets.join("") };
}

function cardsFrom(first: Card, count: number): Card[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** The cards of the market that is the given move. */
export function marketCards(move: number): Card[] {
  return cardsFrom(DECK_SIZE + Math.floor(move / 2) * MARKET_SIZE, MARKET_SIZE);
}

/** A cleared table after some moves, each bought card lying where the one it replaced did. */
export function layoutAfter(deal: Deal, moves: readonly Move[] | State["steps"]): Layout {
  const hand = cardsFrom(0, DECK_SIZE);
  const takeFrom = (pile: Card[], letter: string): Card =>
    takeCard(lettersIn(deal), pile, letter) ?? 0;
  for (const [index, move] of moves.entries()) {
    const [held, offered] = [[...hand], marketCards(index)];
    for (const swap of move.type === "market" ? move.swaps : []) {
      hand[hand.indexOf(takeFrom(held, swap.out))] = takeFrom(offered, swap.in);
    }
  }
  return { hand, words: [], draft: [], market: null, summary: false };
}

/** What the table hands to its parts. Its fields follow the game, so read them where they are used. */
export interface Screen {
  readonly play: Play;
  readonly state: State;
  readonly dictionary: Dictionary;
  /** The words that most people know, once they have loaded. */
  readonly everyday: WordList | undefined;
  /** Why the last action was refused, until the next one. */
  readonly refusal: string | undefined;
  readonly pointAt: readonly Card[] | undefined;
  readonly tryChange: TryChange<Play>;
  readonly isInRoom: boolean;
  readonly isCoached: boolean;
}
