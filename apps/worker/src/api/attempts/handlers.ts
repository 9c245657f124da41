import { VERSIONS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { ATTEMPT_LIMIT, placeOn } from "@wordhand/engine";
import { type Accepted, judgeReplay, readJson, readShape } from "@wordhand/engine/files";
import { GAMES } from "@wordhand/engine/games";
import type { Env } from "../../env.ts";
import { ifQuick } from "../../platform/log.ts";
import type { Stub } from "../../rpc/call.ts";
import type {
  BegunGame,
  Recorded,
  RecordOutcome,
  Sender,
  VerifiedAttempt,
} from "../../rpc/shapes/attempts.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import { type Forwarding, isMoved } from "../../rpc/shapes/players.ts";
import { callShardOf } from "../../rpc/shards.ts";
import { warmBoard } from "../boards/cache.ts";
import { type OwnAttempts, type Receipt, SUBMISSIONS } from "../contract/daily.ts";
import { findDeal, requireDeal } from "../deals/find.ts";
import { Problem, RefusedGame } from "../http/problem.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import { asCaller } from "../http/session.ts";
import { type Submission, verifyAttempt } from "./verify.ts";

const DEAL_PATIENCE_MS = 2500;

/** A merged guest's token can still send play, so that none that is queued is lost. */
function sendPlay<T>(
  c: RouteContext,
  request: (shard: Stub<"SHARDS">, sender: Sender) => Promise<T | Forwarding | null>,
): Promise<T> {
  const follow = async (answer: T | Forwarding | null): Promise<T | null> => {
    if (!isMoved(answer)) return answer;
    const onward = answer as Forwarding;
    return follow(await callShardOf(c.env, onward.movedTo, (shard) => request(shard, onward)));
  };
  return asCaller(c, async (home, token) => follow(await request(home, token)));
}

async function recordBegun(c: RouteContext, begun: BegunGame): Promise<void> {
  await requireDeal(c.env, { game: begun.game, day: begun.day });
  await sendPlay(c, (shard, sender) => shard.recordBegun(sender, begun));
}

async function record(c: RouteContext, attempt: VerifiedAttempt): Promise<Recorded> {
  const outcome = await sendPlay<RecordOutcome>(c, (shard, sender) =>
    shard.recordAttempt(sender, attempt),
  );
  if (outcome.status === "conflict") {
    throw new Problem("attempt-conflict", "Another game has that id. Send this one with a new id.");
  }
  if (outcome.status === "limit") {
    throw new Problem("attempt-limit", `You have used all ${ATTEMPT_LIMIT} attempts at this deal.`);
  }
  return outcome;
}

/** From a board that this isolate has at hand, so that an attempt never waits for one. */
function provisionalPlace(
  c: RouteContext,
  on: GameDay,
  { player, best, joinedAt }: Recorded,
): Pick<Receipt, "rank" | "players"> {
  const seen = warmBoard(c, on);
  if (!seen || best === null) return { rank: null, players: seen?.board.players ?? null };
  return placeOn(seen.board, { id: player, best, fresh: seen.asOf < (joinedAt ?? 0) });
}

async function submitAttempt(c: RouteContext, submission: Submission): Promise<Receipt> {
  const attempt = await verifyAttempt(c.env, submission);
  const recorded = await record(c, attempt);
  const { best, attempts, ranked, status, trophies, firstTry, streak } = recorded;
  const place = provisionalPlace(c, attempt, recorded);
  if (status === "created") c.status(201);
  return {
    id: attempt.id,
    score: attempt.score,
    won: attempt.won,
    crown: GAMES[attempt.game].winsCrown?.(submission.moves) || undefined,
    best,
    attempts,
    ranked,
    ...place,
    trophies,
    firstTry,
    streak,
  };
}

async function listAttempts(c: RouteContext, on: GameDay): Promise<OwnAttempts> {
  await requireDeal(c.env, on);
  const { attempts, ...firstTry } = await asCaller(c, (shard, token) => shard.ownDay(token, on));
  return {
    attempts: attempts.map(({ log, ranked, won, ...attempt }) => ({
      ...attempt,
      won: won ?? undefined,
      ranked: ranked === 1,
      moves: GAMES[on.game].unpack(log),
    })),
    ...firstTry,
  };
}

async function verifyReplay(env: Env, file: Uint8Array): Promise<Accepted> {
  const { answer } = await judgeReplay(file, {
    dictionaries: VERSIONS,
    words: lexicon,
    daily: (on) => ifQuick("verify-deal", DEAL_PATIENCE_MS, findDeal(env, on)),
  });
  if (!answer.valid) throw new RefusedGame(answer);
  return answer;
}

export const attemptHandlers = {
  "PUT /daily/{game}/{day}/attempts/{id}": (c, { params, body }) => {
    const { moves } = readShape(SUBMISSIONS[params.game], readJson(body));
    return submitAttempt(c, { ...params, moves });
  },
  "GET /daily/{game}/{day}/attempts": (c, { params }) => listAttempts(c, params),
  "PUT /daily/{game}/{day}/begun/{id}": (c, { params }) =>
    recordBegun(c, { ...params, givenUp: 0 }),
  "PUT /daily/{game}/{day}/given-up/{id}": (c, { params }) =>
    recordBegun(c, { ...params, givenUp: 1 }),
  "POST /verify": (c, { body }) => verifyReplay(c.env, body),
} satisfies Partial<Handlers>;
