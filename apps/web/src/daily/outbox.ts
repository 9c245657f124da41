/** Finished attempts, kept in the browser until the server has answered for each. */
import type { AnyMove } from "@wordhand/engine/games";
import type { Receipt } from "@wordhand/worker/api";
import { type Accessor, createEffect, onSettled } from "solid-js";
import * as v from "valibot";
import { ApiError, api } from "../server/api.ts";
import { ensurePlayer, me, refreshProfile } from "../server/identity.ts";
import { onReturn, pauseAfter } from "../server/retry.ts";
import { listCell } from "../storage/cell.ts";
import { fields } from "../storage/fields.ts";
import { updateSeat } from "../table/sittings.ts";
import { type GameDay, nameOf } from "./deals.ts";

/** How many answered attempts are kept, to be shown offline. Waiting ones are never dropped. */
const MOST_ANSWERED = 60;

export interface Finished extends GameDay {
  id: string;
  moves: readonly AnyMove[];
  score: number;
  status: "waiting" | "ranked" | "unranked" | "refused";
  /** Why it was refused. */
  reason?: string;
  /** Those that it won. */
  trophies?: string[];
}

const outbox = listCell<Finished>(
  "attempts",
  v.object({
    id: v.string(),
    game: fields.game,
    day: fields.day,
    moves: fields.moves,
    score: v.number(),
    status: v.picklist(["waiting", "ranked", "unranked", "refused"]),
    reason: v.optional(v.string()),
    trophies: v.optional(v.array(v.string())),
  }),
);

/** Oldest first. */
export const finishedAttempts: Accessor<Finished[]> = outbox.value;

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
