/** Who is playing in this browser. Every window shares it, and only `changePlayer` changes it. */
import type { GameId } from "@wordhand/engine/games";
import type { Me, Player, Profile, Receipt } from "@wordhand/worker/api";
import * as v from "valibot";
import type { GameDay } from "../games.ts";
import { eraseSlotOf, type Handover, handOver, hasSlot, NOBODY } from "./slots.ts";
import { type StoredSignal, storedSignal } from "./stored-signal.ts";

const player = v.object({ id: v.string(), name: v.string() });
const part = <Name extends keyof Profile>(): v.GenericSchema<Profile[Name]> =>
  v.custom((value) => typeof value === "object");

const wholeProfile: v.GenericSchema<unknown, Profile> = v.object({
  player,
  nameChosen: v.boolean(),
  streaks: part<"streaks">(),
  lastDays: part<"lastDays">(),
  account: part<"account">(),
  offerAccount: v.boolean(),
  merging: v.boolean(),
  standing: part<"standing">(),
  trophies: v.number(),
  today: part<"today">(),
  connections: part<"connections">(),
});

/** All that is known straight after signing in, and all that earlier releases kept. */
const outline = v.object({
  player,
  streaks: v.record(v.string(), v.number()),
  isAccount: v.optional(v.boolean()),
});

type Known = Profile | v.InferOutput<typeof outline> | null;

const store = storedSignal<Known>("profile", v.nullable(v.union([wholeProfile, outline])), null);

/** What the server last said of this browser's player, or null if it has none. */
export const currentPlayer: Omit<StoredSignal<Known>, "update"> = store;

export function isAccount(known: Known): boolean {
  return Boolean(known && ("account" in known ? known.account : known.isAccount));
}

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

type PlayerChange =
  | { type: "answered"; me: Me }
  | { type: "signed-in"; player: Player; games: Handover }
  | { type: "signed-out" }
  | { type: "deleted"; id: string }
  | { type: "played"; by: string; on: GameDay; receipt: Receipt }
  | { type: "told" };

const idOf = (known: Known): string => known?.player.id ?? NOBODY;

function become(next: Known, games: Handover = "keep"): void {
  const last = idOf(store.latest());
  const change = (): void => store.update(() => next);
  if (idOf(next) === last) change();
  else handOver(last, idOf(next), games, change);
}

function forget(deleted: string): void {
  if (idOf(store.latest()) === deleted) become(null);
  eraseSlotOf(deleted);
}

/** The server has the last word on whose the session is. */
function takeAnswer(me: Me): void {
  const [before, next] = [store.latest(), me.player && v.parse(wholeProfile, me)];
  if (before && idOf(before) !== idOf(next)) {
    const isDeleted = me.deleted === before.player.id;
    // An account can only have come by signing in, which needs no notice.
    if (isDeleted || !next?.account) untold.update(() => ({ name: before.player.name, isDeleted }));
  }
  if (me.deleted) forget(me.deleted);
  const last = store.latest();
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

/** What a player had done on a deal when the server last said, if it was that day's. */
export function summaryIn(
  known: Known,
  { game, day }: GameDay,
): Profile["today"][GameId] | undefined {
  const summary = known && "today" in known ? known.today[game] : undefined;
  return summary?.day === day ? summary : undefined;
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
      store.update((known) =>
        known?.player.id === change.by ? withReceipt(known, change.on, change.receipt) : known,
      );
      break;
    case "told":
      untold.update(() => null);
  }
}
