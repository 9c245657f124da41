/** Who is playing in this browser. Every window shares it, and only `changePlayer` changes it. */
import type { GameId } from "@wordhand/engine/games";
import type { Player, Profile } from "@wordhand/worker/api";
import * as v from "valibot";
import type { GameDay } from "../games.ts";
import { storedSignal } from "./stored-signal.ts";

const player = v.object({ id: v.string(), name: v.string() });
const part = <Name extends keyof Profile>(): v.GenericSchema<Profile[Name]> =>
  v.custom((value) => typeof value === "object");

export const wholeProfile: v.GenericSchema<unknown, Profile> = v.object({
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

export type Known = Profile | v.InferOutput<typeof outline> | null;

const store = storedSignal<Known>("profile", v.nullable(v.union([wholeProfile, outline])), null);

/** What the server last said of this browser's player, or null if it has none. */
export const currentPlayer: Omit<typeof store, "update"> = store;

/** The linter lets only `change-player.ts` import this. */
export const storePlayer: (typeof store)["update"] = store.update;

export function isAccount(known: Known): boolean {
  return Boolean(known && ("account" in known ? known.account : known.isAccount));
}

export function me(): Player | undefined {
  return currentPlayer.value()?.player;
}

/** The player's id this instant, which `me` shows only after the next flush. */
export function latestPlayerId(): string | undefined {
  return currentPlayer.latest()?.player.id;
}

/** What the server last said of the player: null if there is none, undefined if it has yet to say. */
export function profile(): Profile | null | undefined {
  const known = currentPlayer.value();
  return known && ("standing" in known ? known : undefined);
}

/** False while the player has a name that the server made up, such as "Plucky Heron 42". */
export function hasChosenName(): boolean {
  return profile()?.nameChosen ?? false;
}

export function streakOf(game: GameId): number {
  return currentPlayer.value()?.streaks[game] ?? 0;
}

type Summary = Profile["today"][GameId] | undefined;

/** What a player had done on a deal when the server last said, if it was that day's. */
export function summaryIn(known: Known, { game, day }: GameDay): Summary {
  const summary = known && "today" in known ? known.today[game] : undefined;
  return summary?.day === day ? summary : undefined;
}

/** The same for the current player. */
export function summaryOf(on: GameDay): Summary {
  return summaryIn(currentPlayer.value(), on);
}

/** Whether the player has a friend or a mini-league. */
export function hasPeople(): boolean {
  const { friends = 0, leagues = 0 } = profile()?.connections ?? {};
  return friends + leagues > 0;
}
