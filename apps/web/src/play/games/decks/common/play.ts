/** A Daily Challenge as it lies on the table. The rules themselves are the engine's. */
import { positionAfter, type Random, shuffled } from "@wordhand/engine";
import {
  DECK_SIZE,
  type Deal,
  MARKET_SIZE,
  type Move,
  rules,
  type State,
  VOWELS,
  WORDS_PER_ROUND,
} from "@wordhand/engine/decks";
import type { Dictionary } from "../../../../shared/words/dictionary.tsx";
import type { TryChange } from "../../../table/actions.ts";

/** A card's place in the deal: the deck's 15, then each market's 12. */
export type Card = number;

/** A word being spelt. A typed letter that no free card has is kept, with no card. */
export type Spelling = readonly { letter: string; card: Card | null }[];

export interface OpenMarket {
  /** By the device's clock, so that the two minutes run on through a reload. */
  startedAt: number;
  /** The time used when the market last changed, in case that clock is then set back. */
  usedMs?: number;
  handAtStart: readonly Card[];
  swaps: readonly { out: Card; in: Card }[];
}

export interface Layout {
  /** The deck, in the player's order. A staged swap does not change it. */
  hand: readonly Card[];
  words: readonly Spelling[];
  draft: Spelling;
  market: OpenMarket | null;
  /** Whether the last market's summary is still showing. */
  summary: boolean;
  /** The words planned in the latest market, once the player has changed any. */
  plan?: readonly string[];
}

export interface Play extends Layout {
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

/** The plan's three rows. They start as the last round, which a room's clock may have cut short. */
export function planOf(play: Play): readonly string[] {
  const words = play.plan ?? play.moves.findLast((move) => move.type === "round")?.words;
  return Array.from({ length: WORDS_PER_ROUND }, (_, row) => words?.[row] ?? "");
}

export function letterOf(deal: Deal, card: Card): string {
  return (deal.deck + deal.markets.join("")).charAt(card);
}

export function lettersOf(deal: Deal, cards: readonly Card[]): string {
  return cards.map((card) => letterOf(deal, card)).join("");
}

export function textOf(spelling: Spelling): string {
  return spelling.map(({ letter }) => letter).join("");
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
    pile.splice(lettersOf(deal, pile).indexOf(letter), 1)[0] ?? 0;
  for (const [index, move] of moves.entries()) {
    const [held, offered] = [[...hand], marketCards(index)];
    for (const swap of move.type === "market" ? move.swaps : []) {
      hand[hand.indexOf(takeFrom(held, swap.out))] = takeFrom(offered, swap.in);
    }
  }
  return { hand, words: [], draft: [], market: null, summary: false };
}

export function exchange(play: Play, from: number, to: number): Play {
  const [a, b] = [play.hand[from], play.hand[to]];
  if (a === undefined || b === undefined) return play;
  return { ...play, hand: play.hand.with(from, b).with(to, a) };
}

export function shuffle(play: Play, random: Random): Play {
  return { ...play, hand: shuffled(play.hand, random) };
}

/** Vowels first, then the rest, each in alphabetical order. */
export function sort(play: Play): Play {
  const key = (card: Card): number => {
    const letter = letterOf(play.deal, card);
    return letter.charCodeAt(0) + (VOWELS.includes(letter) ? 0 : 100);
  };
  return { ...play, hand: play.hand.toSorted((a, b) => key(a) - key(b)) };
}

/** What the table hands to whichever of its screens is showing. */
export interface ScreenProps {
  play: Play;
  state: State;
  dictionary: Dictionary;
  /** Why the last action was refused, until the next one. */
  refusal: string | undefined;
  pointAt?: readonly number[];
  tryChange: TryChange<Play>;
  /** Absent in a room, where a game cannot be given up. */
  onGiveUp?(): void;
  giveUpCost?: string;
}
