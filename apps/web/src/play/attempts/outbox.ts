/** Sends finished attempts to the server, and keeps trying until it has answered for each. */

import type { Receipt } from "@wordhand/worker/api";
import { createEffect, onSettled } from "solid-js";
import { nameOf } from "../../shared/games.ts";
import { ApiError, api } from "../../shared/server/api.ts";
import { ensurePlayer, me, refreshProfile } from "../../shared/server/identity.ts";
import { onReturn, pauseAfter } from "../../shared/server/query.ts";
import { type Finished, outbox } from "../../shared/storage/finished-attempts.ts";
import { updateSeat } from "../table/sittings.ts";

/** How many answered attempts are kept, to be shown offline. Waiting ones are never dropped. */
const MOST_ANSWERED = 60;

function answer(id: string, result: Partial<Finished>): void {
  outbox.update((all) =>
    all
      .map((attempt) => (attempt.id === id ? { ...attempt, ...result } : attempt))
      .filter((attempt, i) => attempt.status === "waiting" || i >= all.length - MOST_ANSWERED),
  );
}

/** Safe to repeat, from any tab: the server records an id once. */
async function send(attempt: Finished): Promise<void> {
  try {
    if (!me()) await ensurePlayer();
    const path = `/daily/${nameOf(attempt)}/attempts/${attempt.id}`;
    const receipt = await api<Receipt>("PUT", path, { moves: attempt.moves });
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
  const nextWaiting = (): Finished | undefined =>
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

export function enqueue(attempt: Omit<Finished, "status">): void {
  outbox.update((all) =>
    all.some(({ id }) => id === attempt.id) ? all : [...all, { ...attempt, status: "waiting" }],
  );
  void deliver();
}

/** What one player finished must not pass for the next one's. The server still has it all. */
function forgetAnswered(): void {
  const answered = outbox.latest().filter(({ status }) => status !== "waiting");
  outbox.update((all) => all.filter((attempt) => !answered.includes(attempt)));
  for (const attempt of answered) {
    updateSeat(nameOf(attempt), (sitting) => (sitting?.id === attempt.id ? undefined : sitting));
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
