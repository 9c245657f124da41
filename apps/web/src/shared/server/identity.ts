/** Who is playing in this browser, and every way in which that changes. */
import type { GameId } from "@wordhand/engine/games";
import type { Guest, Me, Player, Profile } from "@wordhand/worker/api";
import { createEffect, createMemo, createSignal } from "solid-js";
import * as v from "valibot";
import type { GameDay } from "../games.ts";
import { inOneTab } from "../storage/lock.ts";
import { currentPlayer, type Handover, hasSlot, setPlayer } from "../storage/player-storage.ts";
import { storedSignal } from "../storage/stored-signal.ts";
import { api, onWrongPlayer, tokens } from "./api.ts";
import { today } from "./clock.ts";
import { createQuery } from "./query.ts";

export function me(): Player | undefined {
  return currentPlayer.value()?.player;
}

/** The player's id this instant, which `me` shows only after the next flush. */
export function latestPlayerId(): string | undefined {
  return currentPlayer.latest()?.player.id;
}

/** False while the player has a name that the server made up, such as "Plucky Heron 42". */
export function hasChosenName(): boolean {
  return currentPlayer.value()?.nameChosen ?? false;
}

export function streakOf(game: GameId): number {
  return currentPlayer.value()?.streaks[game] ?? 0;
}

const [latest, setLatest] = createSignal<Profile | null>();

/** All that the server has said of the player on this visit: null if there is none. */
export function profile(): Profile | null | undefined {
  if (latest() === undefined) return undefined;
  if (!me()) return null;
  return latest()?.player.id === me()?.id ? latest() : undefined;
}

/** What the player had done on today's deal when the server last said. */
export function summaryOf({ game, day }: GameDay): Profile["today"][GameId] | undefined {
  const summary = profile()?.today[game];
  return summary?.day === day ? summary : undefined;
}

/** Whether the player has a friend or a mini-league. */
export function hasPeople(): boolean {
  const { friends = 0, leagues = 0 } = profile()?.connections ?? {};
  return friends + leagues > 0;
}

/** The name of a player whose session ended elsewhere, until someone here has been told. */
export const signedOut = storedSignal("signed-out", v.nullable(v.string()), null);

/** For a change of player that this browser learns of from the server. */
function handoverTo(found: Profile | null): Handover {
  const last = currentPlayer.latest();
  if (!last) return found && !hasSlot(found.player.id) ? "bring" : "keep";
  // A guest cannot sign in again, so their unsent games would otherwise wait for ever.
  return !found && !last.isAccount ? "bring" : "keep";
}

function follow(answer: Me): void {
  const found = answer.player ? answer : null;
  const last = currentPlayer.latest()?.player;
  if (last && last.id !== found?.player.id && !found?.account) signedOut.update(() => last.name);
  setLatest(found);
  setPlayer(
    found && {
      player: found.player,
      nameChosen: found.nameChosen,
      streaks: found.streaks,
      isAccount: Boolean(found.account),
    },
    handoverTo(found),
  );
}

let asked = 0;
let answered = 0;

/** Asks a route that says who the player is, and takes its word. */
export async function followAnswer<Answer extends Me>(ask: () => Promise<Answer>): Promise<Answer> {
  const [turn, before] = [++asked, latestPlayerId()];
  const answer = await ask();
  const after = latestPlayerId();
  // A slow answer must not undo a newer one, nor a sign-in or sign-out in any window.
  if (turn > answered) {
    if (after !== before && after !== answer.player?.id) return followAnswer(ask);
    answered = turn;
    follow(answer);
  }
  return answer;
}

/** Says whether the server knows this browser. */
export async function refreshProfile(): Promise<boolean> {
  await followAnswer(() => api("GET /me"));
  return latestPlayerId() !== undefined;
}

/** Takes a streak from an attempt's receipt, which saves asking for the whole profile. */
export function noteStreak(player: string, game: GameId, streak: number): void {
  const known = currentPlayer.latest();
  if (known?.player.id === player)
    setPlayer({ ...known, streaks: { ...known.streaks, [game]: streak } });
}

export function keepProfileFresh(): void {
  const id = createMemo(() => me()?.id);
  // Home's own request brings the profile.
  const askUnlessHome = async (): Promise<boolean> => location.pathname === "/" || refreshProfile();
  createQuery(today, askUnlessHome);
  // Home may be left before that request has been answered.
  if (location.pathname === "/")
    createQuery(() => (latest() === undefined ? "unanswered" : undefined), askUnlessHome, {
      poll: () => true,
    });
  // Another window has changed the player.
  createQuery(() => (latest() === undefined || profile() ? undefined : id()), refreshProfile);
  onWrongPlayer(() => refreshProfile().catch(() => {}));
  // A question that was put to one player must not be answered for the next.
  createEffect(id, (_, before) => {
    if (!before) return;
    for (const dialog of document.querySelectorAll<HTMLDialogElement>("main dialog"))
      dialog.close();
  });
}

/** Starts to use a new session: by its cookie or, if the browser refused that, by its token. */
export async function startSession({ player, token }: Guest, handover: Handover): Promise<void> {
  tokens.set(player.id, token);
  setPlayer({ player, streaks: {} }, handover);
  // The session is open whether or not this is answered.
  const byCookie = await api("GET /me", { token: "" }).catch(() => undefined);
  if (byCookie?.player?.id !== player.id) return;
  tokens.delete(player.id);
  if (latestPlayerId() === player.id) follow(byCookie);
}

/** Signs out or deletes the player. A guest who was kept apart then comes back. */
export async function endSession(
  route: "DELETE /sessions/current" | "DELETE /sessions" | "DELETE /me",
): Promise<void> {
  await api(route);
  tokens.delete(latestPlayerId() ?? "");
  setPlayer(null, route === "DELETE /me" ? "erase" : "keep");
  await refreshProfile().catch(() => {});
}

/** Makes a guest, unless the browser has a player or another tab has just made one. */
export function ensurePlayer(): Promise<void> {
  return inOneTab(async () => {
    if (!(await refreshProfile())) await startSession(await api("POST /players"), "bring");
  });
}

export async function rename(name: string): Promise<void> {
  await api("PATCH /me", { body: { name } });
  await refreshProfile();
}
