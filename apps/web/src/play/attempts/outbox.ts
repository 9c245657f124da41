/** Sends finished attempts and give-ups, and keeps trying until the server has answered for each. */

import { createEffect, createMemo, onSettled } from "solid-js";
import { ApiError, api } from "../../shared/server/api.ts";
import { ensurePlayer, latestPlayerId, me, noteStreak } from "../../shared/server/identity.ts";
import { onReturn, pauseAfter } from "../../shared/server/query.ts";
import { type FinishedAttempt, outbox } from "../../shared/storage/finished-attempts.ts";
import { savedGames } from "../table/saved-games.ts";
import { markSent, noteBegunGames, unsentGiveUps } from "./give-ups.ts";
import { type GiveUp, nextToSend, type Setback } from "./sending-order.ts";

/** How many answered attempts are kept, to be shown offline. Waiting ones are never dropped. */
const MOST_ANSWERED = 60;

/** After this many failures while online, later attempts on the same deal stop waiting for one. */
const STUCK_AFTER = 3;

function answer(id: string, result: Partial<FinishedAttempt>): void {
  outbox.update((all) =>
    all
      .map((attempt) => (attempt.id === id ? { ...attempt, ...result } : attempt))
      .filter((attempt, i) => attempt.status === "waiting" || i >= all.length - MOST_ANSWERED),
  );
}

/** Safe to repeat, from any tab: the server records an id once. */
async function send(item: FinishedAttempt | GiveUp, onBehalfOf: string): Promise<void> {
  const inputs = { game: item.game, day: item.day, id: item.id, onBehalfOf };
  try {
    if ("moves" in item) {
      const { ranked, score, trophies, firstTry, streak } = await api(
        "PUT /daily/{game}/{day}/attempts/{id}",
        {
          ...inputs,
          body: { moves: item.moves },
        },
      );
      answer(item.id, { status: ranked ? "ranked" : "unranked", score, trophies, firstTry });
      noteStreak(onBehalfOf, item.game, streak);
    } else {
      await api("PUT /daily/{game}/{day}/given-up/{id}", inputs);
    }
  } catch (error) {
    if (!(error instanceof ApiError) || !error.isFinal || error.isWrongPlayer) throw error;
    if ("moves" in item) answer(item.id, { status: "refused", reason: error.message });
  }
  if (!("moves" in item)) markSent(item.id);
}

const failuresOf = new Map<string, number>();

function setbackFrom(id: string, error: unknown): Setback {
  const failures = (failuresOf.get(id) ?? 0) + Number(navigator.onLine);
  failuresOf.set(id, failures);
  const isServerFault = error instanceof ApiError && error.problem?.code === "internal";
  return isServerFault || failures >= STUCK_AFTER ? "stuck" : "failed";
}

/** Tries each item that may go, once. If any fails, throws when the others have had their turn. */
async function sendRound(): Promise<void> {
  const setbacks = new Map<string, Setback>();
  const next = (): FinishedAttempt | GiveUp | undefined => {
    const waiting = outbox.latest().filter(({ status }) => status === "waiting");
    // A give-up alone is no reason to make a guest. It waits for the first attempt or a sign-in.
    if (waiting.length === 0 && !latestPlayerId()) return undefined;
    return nextToSend(waiting, unsentGiveUps(), setbacks);
  };
  let failure: unknown;
  for (let item = next(); item; item = next()) {
    // Read together with the item, since another window can change the player at any `await`.
    const player = latestPlayerId();
    if (!player) {
      await ensurePlayer();
      continue;
    }
    try {
      await send(item, player);
    } catch (error) {
      failure = error;
      if (error instanceof ApiError && error.problem?.code === "rate-limited") break;
      setbacks.set(item.id, setbackFrom(item.id, error));
    }
  }
  if (failure) throw failure;
}

let isDelivering = false;
let isDueAgain = false;
let failedRounds = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

async function deliver(): Promise<void> {
  isDueAgain = isDelivering;
  if (isDelivering) return;
  isDelivering = true;
  clearTimeout(timer);
  try {
    await sendRound();
    failedRounds = 0;
  } catch (error) {
    timer = setTimeout(deliver, pauseAfter(++failedRounds, error));
  } finally {
    isDelivering = false;
  }
  // Something may have been queued just as the round ended.
  if (isDueAgain && failedRounds === 0) void deliver();
}

export function enqueue(attempt: Omit<FinishedAttempt, "status">): void {
  outbox.update((all) =>
    all.some(({ id }) => id === attempt.id) ? all : [...all, { ...attempt, status: "waiting" }],
  );
  void deliver();
}

export function keepDelivering(): void {
  createEffect(savedGames.value, noteBegunGames);
  // Games come and go when one is given up, and when the player changes.
  const games = createMemo(() =>
    [
      me()?.id,
      ...savedGames
        .value()
        .map(({ id }) => id)
        .sort(),
    ].join(),
  );
  createEffect(games, () => void deliver());
  onSettled(() => onReturn(deliver));
}
