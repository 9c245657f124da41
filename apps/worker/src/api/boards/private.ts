/** A day's board among friends or in a mini-league, read from their shards when it is asked for. */

import { isClosed, mergeHistograms, mergeParts, RATED_GAME, rankOf } from "@wordhand/engine";
import type { Scoring } from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { Scorecard } from "../../rpc/shapes/players.ts";
import { findScorecards } from "../../rpc/shards.ts";
import type { PrivateBoard } from "../contract/boards.ts";
import type { SharedResult } from "../contract/shares.ts";
import { requireDeal } from "../deals/find.ts";
import { resultOfEntry } from "../shares/results.ts";

export interface Group {
  caller: string;
  /** With the caller, if they belong on the board. */
  players: string[];
  which: Scoring["attempt"];
  /** Their play, if it was stored when its week closed. */
  stored?: Scorecard[];
}

export async function privateBoard(env: Env, on: GameDay, group: Group): Promise<PrivateBoard> {
  const { game, day } = await requireDeal(env, on);
  const final = isClosed(day, Date.now());
  const stored = game === RATED_GAME ? group.stored : undefined;
  const cards =
    stored?.map((card) => ({ ...card, played: card.played.filter((play) => play.day === day) })) ??
    (await findScorecards(env, group.players, { game, spans: [[day, day]] }));
  const scorers = cards
    .flatMap(({ player, played }) =>
      played.flatMap(({ [group.which]: score, attempts, first }) =>
        score === null ? [] : { player, score, attempts, firstTryScore: first },
      ),
    )
    .sort((a, b) => b.score - a.score);
  const histogram = mergeHistograms([scorers.map(({ score }) => [score, 1])]);
  const entries = scorers.map((scorer) => ({ rank: rankOf(scorer.score, histogram), ...scorer }));
  return {
    ...mergeParts([{ histogram, top: scorers }]),
    entries,
    final,
    own: entries.find((entry) => entry.player.id === group.caller) ?? null,
    waiting: cards
      .map(({ player }) => player)
      .filter((one) => scorers.every(({ player }) => player !== one)),
  };
}

/** The game behind a row of a private board, once its day has closed. */
export async function privateGame(
  env: Env,
  { player, ...on }: GameDay & { player: string },
  group: Group,
): Promise<SharedResult> {
  const board = await privateBoard(env, on, group);
  return resultOfEntry(env, on, { player, board, which: group.which });
}
