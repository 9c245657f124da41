/** A day's board among a few players, read from their shards when it is asked for. */
import { isClosed, mergeHistograms, rankOf } from "@wordhand/engine";
import type { Scoring } from "@wordhand/engine/leagues";
import { requireDeal } from "../deals/find.ts";
import type { GameDay } from "../deals/schema.ts";
import type { Env } from "../env.ts";
import { findScorecards } from "../players/find.ts";
import type { CircleBoard } from "./schema.ts";

export interface Circle {
  caller: string;
  /** With the caller, if they belong on the board. */
  players: string[];
  which: Scoring["attempt"];
}

export async function circleBoard(env: Env, on: GameDay, circle: Circle): Promise<CircleBoard> {
  const { game, day } = await requireDeal(env, on);
  const final = isClosed(day, Date.now());
  const cards = await findScorecards(env, circle.players, { game, spans: [[day, day]] });
  const scorers = cards
    .flatMap(({ player, played }) =>
      played.map((play) => ({ player, score: play[circle.which], attempts: play.attempts })),
    )
    .sort((a, b) => b.score - a.score);
  const histogram = mergeHistograms([scorers.map(({ score }) => [score, 1])]);
  const entries = scorers.map((scorer) => ({ rank: rankOf(scorer.score, histogram), ...scorer }));
  return {
    players: entries.length,
    entries,
    histogram,
    final,
    own: entries.find((entry) => entry.player.id === circle.caller) ?? null,
    waiting: cards.filter((card) => card.played.length === 0).map((card) => card.player),
  };
}
