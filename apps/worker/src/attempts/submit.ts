import { ATTEMPT_LIMIT, isRefusal, RATED_GAME, replay, standingOn } from "@wordhand/engine";
import { refused } from "@wordhand/engine/files";
import { type AnyMove, GAMES } from "@wordhand/engine/games";
import { recentBoard, warmBoard } from "../boards/recent.ts";
import { requireDeal } from "../deals/find.ts";
import type { GameDay } from "../deals/schema.ts";
import type { Env } from "../env.ts";
import { Problem, RefusedGame } from "../http/problem.ts";
import type { RouteContext } from "../http/routes.ts";
import { within } from "../platform/call.ts";
import { orLogged } from "../platform/log.ts";
import { following } from "../players/find.ts";
import { asCaller } from "../players/session.ts";
import { isMoved } from "../players/store.ts";
import { wordsOf } from "../stats/words.ts";
import { measure } from "../trophies/judging.ts";
import type { Outcome, Recorded, Verified } from "./record.ts";
import type { Receipt } from "./schema.ts";
import { wordJudge } from "./words.ts";

const BOARD_PATIENCE_MS = 2500;

export interface Submission extends GameDay {
  id: string;
  moves: AnyMove[];
}

/** Replays an attempt at the edge, so that an illegal one wakes no Durable Object. */
async function verify(env: Env, { game, day, id, moves }: Submission): Promise<Verified> {
  const { deal, dictionary } = await requireDeal(env, { game, day });
  const outcome = replay(GAMES[game], deal, moves, await wordJudge(env, dictionary));
  if (isRefusal(outcome)) throw new RefusedGame(refused(outcome));
  return {
    ...{ game, day, id, score: outcome.score, log: GAMES[game].pack(moves) },
    words: wordsOf({ game, day }, outcome.steps),
    ...(game === RATED_GAME && { measures: await measure(env, day, outcome) }),
  };
}

/** A merged guest's token can still do this one thing, so that their queued attempts arrive. */
function store(c: RouteContext, attempt: Verified): Promise<Outcome> {
  return asCaller(c, async (home, token) => {
    const answer = await home.recordAttempt(token, attempt);
    if (!isMoved(answer)) return answer;
    return following<Outcome>(c.env, answer.movedTo, (shard, player) =>
      shard.recordForwarded(player, answer.mergedAt, attempt),
    );
  });
}

async function record(c: RouteContext, attempt: Verified): Promise<Recorded> {
  const outcome = await store(c, attempt);
  if (outcome.status === "conflict") {
    throw new Problem("attempt-conflict", "Another game has that id. Send this one with a new id.");
  }
  if (outcome.status === "limit") {
    throw new Problem("attempt-limit", `You have used all ${ATTEMPT_LIMIT} attempts at this deal.`);
  }
  return outcome;
}

/** A stored attempt never fails for the board's sake. */
async function standing(
  c: RouteContext,
  on: GameDay,
  { player, best, joinedAt }: Recorded,
): Promise<Pick<Receipt, "rank" | "players">> {
  const seen =
    warmBoard(c, on) ??
    (await orLogged("board-read", () => within(BOARD_PATIENCE_MS, recentBoard(c, on))));
  if (!seen || best === null) return { rank: null, players: seen?.board.players ?? null };
  return standingOn(seen.board, { id: player, best, fresh: seen.asOf < (joinedAt ?? 0) });
}

export async function submitAttempt(
  c: RouteContext,
  submission: Submission,
): Promise<{ receipt: Receipt; created: boolean }> {
  const attempt = await verify(c.env, submission);
  const recorded = await record(c, attempt);
  const { best, ranked, status, trophies } = recorded;
  const place = await standing(c, attempt, recorded);
  return {
    receipt: { id: attempt.id, score: attempt.score, best, ranked, ...place, trophies },
    created: status === "created",
  };
}
