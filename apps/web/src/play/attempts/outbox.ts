/** Sends finished attempts to the server, and keeps trying until it has answered for each. */

import { createEffect, onSettled } from "solid-js";
import { gameDayKey } from "../../shared/games.ts";
import { ApiError, api } from "../../shared/server/api.ts";
import { ensurePlayer, me, refreshProfile } from "../../shared/server/identity.ts";
import { onReturn, pauseAfter } from "../../shared/server/query.ts";
import { type FinishedAttempt, outbox } from "../../shared/storage/finished-attempts.ts";
import { updateSavedGame } from "../table/saved-games.ts";

/** How many answered attempts are kept, to be shown offline. Waiting ones are never dropped. */
const MOST_ANSWERED = 60;

function answer(id: string, result: Partial<FinishedAttempt>): void {
  outbox.update((all) =>
    all
      .map((attempt) => (attempt.id === id ? { ...attempt, ...result } : attempt))
      .filter((attempt, i) => attempt.status === "waiting" || i >= all.length - MOST_ANSWERED),
  );
}

/** Safe to repeat, from any tab: the server records an id once. */
async function send(attempt: FinishedAttempt): Promise<void> {
  try {
    if (!me()) await ensurePlayer();
    const receipt = await api("PUT /daily/{game}/{day}/attempts/{id}", {
      ...attempt,
      body: { moves: attempt.moves },
    });
    const { ranked, score, trophies } = receipt;
    answer(attempt.id, { status: ranked ? "ranked" : "unranked", score, trophies });
  } catch (error) {
    if (!(error instanceof ApiError) || !error.isFinal) throw error;
    if (error.problem?.code === "unauthenticated") {
      await ensurePlayer();
      throw error;
    }
    answer(attempt.id, { status: "refused", reason: error.message });
  }
}

let isDelivering = false;
let failures = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

async function deliver(): Promise<void> {
  const nextWaiting = (): FinishedAttempt | undefined =>
    outbox.latest().find((attempt) => attempt.status === "waiting");
  if (isDelivering || !nextWaiting()) return;
  isDelivering = true;
  clearTimeout(timer);
  try {
    for (let next = nextWaiting(); next; next = nextWaiting()) await send(next);
    failures = 0;
    // If this fails, the streak and trophy count are asked for again on the next visit.
    refreshProfile().catch(() => {});
  } catch (error) {
    timer = setTimeout(deliver, pauseAfter(++failures, error));
  } finally {
    isDelivering = false;
  }
}

export function enqueue(attempt: Omit<FinishedAttempt, "status">): void {
  outbox.update((all) =>
    all.some(({ id }) => id === attempt.id) ? all : [...all, { ...attempt, status: "waiting" }],
  );
  void deliver();
}

/** Keeps one player's results from showing as the next player's. The server still has them. */
function forgetAnswered(): void {
  const answered = outbox.latest().filter(({ status }) => status !== "waiting");
  outbox.update((all) => all.filter((attempt) => !answered.includes(attempt)));
  for (const attempt of answered) {
    updateSavedGame(gameDayKey(attempt), (savedGame) =>
      savedGame?.id === attempt.id ? undefined : savedGame,
    );
  }
}

export function keepDelivering(): void {
  createEffect(
    () => me()?.id,
    (id, before) => void (before && id !== before && forgetAnswered()),
  );
  onSettled(() => {
    void deliver();
    return onReturn(deliver);
  });
}
