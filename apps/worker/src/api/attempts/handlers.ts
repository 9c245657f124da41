import { VERSIONS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { ATTEMPT_LIMIT, placeOn } from "@wordhand/engine";
import { type Accepted, judgeReplay, readJson, readShape } from "@wordhand/engine/files";
import { GAMES } from "@wordhand/engine/games";
import type { Env } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { withTimeout } from "../../platform/time.ts";
import type { Recorded, RecordOutcome, VerifiedAttempt } from "../../rpc/shapes/attempts.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import { isMoved } from "../../rpc/shapes/players.ts";
import { followMerges } from "../../rpc/shards.ts";
import { recentBoard, warmBoard } from "../boards/cache.ts";
import { type OwnAttempts, type Receipt, SUBMISSIONS } from "../contract/daily.ts";
import { findDeal, requireDeal } from "../deals/find.ts";
import { Problem, RefusedGame } from "../http/problem.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import { asCaller } from "../http/session.ts";
import { type Submission, verifyAttempt } from "./verify.ts";

const BOARD_PATIENCE_MS = 2500;

const DEAL_PATIENCE_MS = 2500;

/** A merged guest's token can still send attempts and give-ups, so that none that is queued is lost. */
function store(c: RouteContext, attempt: VerifiedAttempt): Promise<RecordOutcome> {
  return asCaller(c, async (home, token) => {
    const answer = await home.recordAttempt(token, attempt);
    if (!isMoved(answer)) return answer;
    return followMerges<RecordOutcome>(c.env, answer.movedTo, (shard, player) =>
      shard.recordForwarded(player, answer.mergedAt, attempt),
    );
  });
}

function storeGiveUp(c: RouteContext, on: GameDay): Promise<true> {
  return asCaller(c, async (home, token) => {
    const answer = await home.giveUp(token, on);
    if (!isMoved(answer)) return answer;
    return followMerges<true>(c.env, answer.movedTo, (shard, player) =>
      shard.giveUpForwarded(player, answer.mergedAt, on),
    );
  });
}

async function record(c: RouteContext, attempt: VerifiedAttempt): Promise<Recorded> {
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
    (await orLogged("board-read", () => withTimeout(BOARD_PATIENCE_MS, recentBoard(c, on))));
  if (!seen || best === null) return { rank: null, players: seen?.board.players ?? null };
  return placeOn(seen.board, { id: player, best, fresh: seen.asOf < (joinedAt ?? 0) });
}

async function submitAttempt(c: RouteContext, submission: Submission): Promise<Receipt> {
  const attempt = await verifyAttempt(c.env, submission);
  const recorded = await record(c, attempt);
  const { best, ranked, status, trophies, firstTry, streak } = recorded;
  const place = await standing(c, attempt, recorded);
  if (status === "created") c.status(201);
  return {
    id: attempt.id,
    score: attempt.score,
    best,
    ranked,
    ...place,
    trophies,
    firstTry,
    streak,
  };
}

async function listAttempts(c: RouteContext, on: GameDay): Promise<OwnAttempts> {
  await requireDeal(c.env, on);
  const { attempts, gaveUp } = await asCaller(c, (shard, token) => shard.ownDay(token, on));
  return {
    attempts: attempts.map(({ log, ranked, ...attempt }) => {
      return { ...attempt, ranked: ranked === 1, moves: GAMES[on.game].unpack(log) };
    }),
    gaveUp,
  };
}

async function verifyReplay(env: Env, file: Uint8Array): Promise<Accepted> {
  const { answer } = await judgeReplay(file, {
    dictionaries: VERSIONS,
    words: lexicon,
    daily: (on) => orLogged("verify-deal", () => withTimeout(DEAL_PATIENCE_MS, findDeal(env, on))),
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
  "PUT /daily/{game}/{day}/given-up/{id}": async (c, { params: { game, day } }) => {
    await requireDeal(c.env, { game, day });
    await storeGiveUp(c, { game, day });
  },
  "POST /verify": (c, { body }) => verifyReplay(c.env, body),
} satisfies Partial<Handlers>;
