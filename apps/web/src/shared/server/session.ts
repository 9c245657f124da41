import type { Guest, Me } from "@wordhand/worker/api";
import { createEffect, createMemo, untrack } from "solid-js";
import type { Handover } from "../storage/change-player.ts";
import { changePlayer } from "../storage/change-player.ts";
import { latestPlayerId, me, profile } from "../storage/current-player.ts";
import { lastAnswered } from "../storage/finished-attempts.ts";
import { api, onWrongPlayer, tokens } from "./api.ts";
import { fetchCached, keepAnswer } from "./cache.ts";
import { today } from "./clock.ts";
import { createQuery, type Query } from "./query.ts";

/** However a profile came, it serves every screen for this long, or until an attempt is taken. */
const FRESH_MS = 30_000;

let asked = 0;
let answered = 0;

/** Asks a route that says who the player is, and takes its word. */
export async function followAnswer<Answer extends Me>(ask: () => Promise<Answer>): Promise<Answer> {
  const [turn, before, stamp] = [++asked, latestPlayerId(), untrack(lastAnswered)];
  const answer = await ask();
  const after = latestPlayerId();
  // A slow answer must not undo a newer one, nor a sign-in or sign-out in any window.
  if (turn > answered) {
    if (after !== before && after !== answer.player?.id) return followAnswer(ask);
    answered = turn;
    changePlayer({ type: "answered", me: answer });
    keepAnswer("me", answer.player !== null, stamp);
  }
  return answer;
}

/** Says whether the server knows this browser. */
export async function refreshProfile(): Promise<boolean> {
  await followAnswer(() => api("GET /me"));
  return latestPlayerId() !== undefined;
}

/** For a screen that shows the whole profile. It follows a merge until that is over. */
export function createProfileQuery(): Query<boolean> {
  const poll = (): boolean => Boolean(profile()?.merging);
  return createQuery(() => "me", refreshProfile, { freshMs: FRESH_MS, stamp: lastAnswered, poll });
}

export function keepProfileFresh(): void {
  // Home's own request brings the profile, unless Home is left before that is answered.
  async function askUnlessHome(): Promise<boolean> {
    if (location.pathname === "/") return answered > 0;
    return fetchCached("me", refreshProfile, { freshMs: FRESH_MS, stamp: untrack(lastAnswered) });
  }
  createQuery(today, askUnlessHome, { poll: () => answered === 0 });
  onWrongPlayer(() => refreshProfile().catch(() => {}));
  // A question that was put to one player must not be answered for the next.
  createEffect(
    createMemo(() => me()?.id),
    (_, before) => {
      if (!before) return;
      for (const dialog of document.querySelectorAll<HTMLDialogElement>("main dialog"))
        dialog.close();
    },
  );
}

/** Starts to use a new session: by its cookie or, if the browser refused that, by its token. */
export async function startSession({ player, token }: Guest, games: Handover): Promise<void> {
  tokens.set(player.id, token);
  changePlayer({ type: "signed-in", player, games });
  // The session is open whether or not this is answered.
  const byCookie = await api("GET /me", { token: "" }).catch(() => undefined);
  if (byCookie?.player?.id !== player.id) return void (await refreshProfile().catch(() => {}));
  tokens.delete(player.id);
  if (latestPlayerId() === player.id) changePlayer({ type: "answered", me: byCookie });
}

export type Ending = "DELETE /sessions/current" | "DELETE /sessions" | "DELETE /me";

/** Signs out or deletes the player. A guest who was kept apart then comes back. */
export async function endSession(route: Ending): Promise<void> {
  const id = latestPlayerId() ?? "";
  try {
    await api(route);
    tokens.delete(id);
    changePlayer(route === "DELETE /me" ? { type: "deleted", id } : { type: "signed-out" });
  } finally {
    // If the answer was lost, this finds out what was done.
    await refreshProfile().catch(() => {});
  }
}

async function makeGuest(): Promise<void> {
  if (!(await refreshProfile())) await startSession(await api("POST /players"), "bring");
}

let making: Promise<void> | undefined;

/** Makes a guest, unless the browser has a player or another tab has just made one. */
export function ensurePlayer(): Promise<void> {
  async function inOneTab(): Promise<void> {
    // Web Locks are missing on plain HTTP, and refuse while storage is blocked.
    const hasLocks = await navigator.locks?.query().then(Boolean, () => false);
    await (hasLocks ? navigator.locks.request("wordhand", makeGuest) : makeGuest());
  }
  making ??= inOneTab().finally(() => {
    making = undefined;
  });
  return making;
}

export async function rename(name: string): Promise<void> {
  await api("PATCH /me", { body: { name } });
  await refreshProfile();
}
