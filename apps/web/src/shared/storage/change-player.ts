/** The one way to change who is playing in this browser, and what becomes of the last player's games. */
import { isFinished } from "@wordhand/engine/games";
import type { Me, Player, Receipt } from "@wordhand/worker/api";
import * as v from "valibot";
import type { GameDay } from "../games.ts";
import { challenges } from "./challenges.ts";
import {
  currentPlayer,
  isAccount,
  type Known,
  storePlayer,
  summaryIn,
  wholeProfile,
} from "./current-player.ts";
import { isUnsent } from "./finished-attempts.ts";
import { isWaiting, playEvents } from "./play-events.ts";
import { type SavedGame, savedGames } from "./saved-games.ts";
import { eraseSlotOf, handOver, hasSlot, NOBODY } from "./slots.ts";
import { type StoredSignal, storedSignal } from "./stored-signal.ts";

/** A player who has gone from here by something done elsewhere. */
interface Departure {
  name: string;
  isDeleted: boolean;
}

const departureSchema = v.union([
  v.object({ name: v.string(), isDeleted: v.boolean() }),
  v.pipe(
    v.string(),
    v.transform((name) => ({ name, isDeleted: false })),
  ),
]);

const untold = storedSignal<Departure | null>("signed-out", v.nullable(departureSchema), null);

/** Until someone here has been told. */
export const departure: StoredSignal<Departure | null>["value"] = untold.value;

/** What becomes of the last player's games: they wait for that player, or go to the next. */
export type Handover = "keep" | "bring";

/** A guest brings the games that the server lacks. Of two on one deal, the further unfinished stays. */
function joinSavedGames(own: SavedGame[], brought: SavedGame[]): SavedGame[] {
  const progress = (one: SavedGame): number => (isFinished(one) ? -1 : one.moves.length);
  const all = [...brought.filter((one) => !isFinished(one) || isUnsent(one.id)), ...own];
  const furthest = all.toSorted((a, b) => progress(b) - progress(a));
  return all.filter((one) => furthest.find(({ seat }) => seat === one.seat) === one);
}

function bringPlay(guest: string, player: string): void {
  const events = playEvents.of(guest).latest().filter(isWaiting);
  playEvents.of(player).update((own) => [...own, ...events]);
  savedGames.of(player).update((own) => joinSavedGames(own, savedGames.of(guest).latest()));
  challenges.of(player).update((own) => [...challenges.of(guest).latest(), ...own]);
}

/** Whether signing in could bring along anything that was played here. */
export function hasPlayToBring(): boolean {
  return [playEvents, savedGames, challenges].some((list) => list.latest().length > 0);
}

type PlayerChange =
  | { type: "answered"; me: Me }
  | { type: "signed-in"; player: Player; games: Handover }
  | { type: "signed-out" }
  | { type: "deleted"; id: string }
  | { type: "played"; by: string; on: GameDay; receipt: Receipt }
  | { type: "told" };

const idOf = (known: Known): string => known?.player.id ?? NOBODY;

function become(next: Known, games: Handover = "keep"): void {
  const last = idOf(currentPlayer.latest());
  const change = (): void => storePlayer(() => next);
  if (idOf(next) === last) change();
  else handOver(last, idOf(next), games === "bring" ? bringPlay : undefined, change);
}

function forget(deleted: string): void {
  if (idOf(currentPlayer.latest()) === deleted) become(null);
  eraseSlotOf(deleted);
}

/** The server has the last word on whose the session is. */
function takeAnswer(me: Me): void {
  const [before, next] = [currentPlayer.latest(), me.player && v.parse(wholeProfile, me)];
  if (before && idOf(before) !== idOf(next)) {
    const isDeleted = me.deleted === before.player.id;
    // An account can only have come by signing in, which needs no notice.
    if (isDeleted || !next?.account) untold.update(() => ({ name: before.player.name, isDeleted }));
  }
  if (me.deleted) forget(me.deleted);
  const last = currentPlayer.latest();
  // A guest cannot sign in again, so their unsent games would otherwise wait for ever.
  const isLostGuest = last && !next && !isAccount(last);
  const isFirstPlayer = !last && next && !hasSlot(next.player.id);
  become(next, isLostGuest || isFirstPlayer ? "bring" : "keep");
}

/** A receipt says what an attempt has changed, which saves asking for the whole profile. */
function withReceipt(known: NonNullable<Known>, { game, day }: GameDay, receipt: Receipt): Known {
  const { id, best, attempts, firstTry, streak } = receipt;
  if (!("today" in known)) return { ...known, streaks: { ...known.streaks, [game]: streak } };
  const before = summaryIn(known, { game, day });
  const firstTryId = firstTry ? id : (before?.firstTryId ?? null);
  const summary = { day, attempts, best, firstTryId, gaveUp: before?.gaveUp ?? false };
  const isLatest = day >= (known.today[game]?.day ?? day);
  const today = isLatest ? { ...known.today, [game]: summary } : known.today;
  return { ...known, streaks: { ...known.streaks, [game]: streak }, today };
}

export function changePlayer(change: PlayerChange): void {
  switch (change.type) {
    case "answered":
      takeAnswer(change.me);
      break;
    case "signed-in":
      become({ player: change.player, streaks: {} }, change.games);
      break;
    case "signed-out":
      become(null);
      break;
    case "deleted":
      forget(change.id);
      break;
    case "played":
      storePlayer((known) =>
        known?.player.id === change.by ? withReceipt(known, change.on, change.receipt) : known,
      );
      break;
    case "told":
      untold.update(() => null);
  }
}
