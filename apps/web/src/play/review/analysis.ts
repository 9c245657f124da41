import { type AnyState, GAMES, type GameId } from "@wordhand/engine/games";
import type { Review } from "@wordhand/engine/review";
import { type Accessor, createMemo } from "solid-js";
import type { Replayable } from "../../shared/storage/saved-games.ts";
import { createSolvingInTurn, type WordChoice } from "./solving.ts";
import { createSpoilerGuard } from "./spoiler-guard.ts";

/** A game against Gold, with everyday words, and against the perfect score, with all of them. */
export type Reviews = Record<WordChoice, Review>;

export interface Analysis {
  /** Why there will be no review for now. */
  obstacle: Accessor<string | undefined>;
  progress: Accessor<number>;
  reviews: Accessor<Reviews | undefined>;
}

/** The everyday search is about this much of the work. */
const EVERYDAY_SHARE = 0.2;

export function createAnalysis(played: Replayable): Analysis {
  const whyBlocked = createSpoilerGuard(played);
  const mayBegin = (): boolean => !whyBlocked() && GAMES[played.game].hasGold;
  const { everyday, words: all } = createSolvingInTurn("review", played, mayBegin);
  const reviews = createMemo(() => {
    const [plain, words] = [everyday().result, all().result];
    return plain && words && { everyday: plain, words };
  });
  return {
    reviews,
    obstacle: () => whyBlocked() ?? everyday().failure ?? all().failure,
    progress: () => EVERYDAY_SHARE * everyday().progress + (1 - EVERYDAY_SHARE) * all().progress,
  };
}

/** "Round 1", "Market 1", "Round 2" and so on: each kind of move is counted by itself. */
export function moveNames(game: GameId, steps: AnyState["steps"]): string[] {
  const { details, roundName } = GAMES[game];
  const names = { words: roundName, pass: roundName, swaps: "Market", joker: "Joker" };
  const kinds = details(steps).map(({ type }) => names[type]);
  return kinds.map(
    (kind, move) => `${kind} ${kinds.slice(0, move + 1).filter((one) => one === kind).length}`,
  );
}
