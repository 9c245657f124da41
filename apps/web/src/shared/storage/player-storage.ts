/** Storage that belongs to a player. */
import type * as v from "valibot";
import { currentPlayer } from "./current-player.ts";
import { inSlots, NOBODY } from "./slots.ts";
import { type StoredSignal, storedList, storedSignal } from "./stored-signal.ts";

interface PlayerSignal<T> extends StoredSignal<T> {
  /** Another player's, for handing a guest's games over. */
  of(player: string): StoredSignal<T>;
}

function ofCurrentPlayer<T>(of: PlayerSignal<T>["of"]): PlayerSignal<T> {
  const own = (): StoredSignal<T> => of(currentPlayer.latest()?.player.id ?? NOBODY);
  return {
    of,
    value: () => of(currentPlayer.value()?.player.id ?? NOBODY).value(),
    latest: () => own().latest(),
    update: (change) => own().update(change),
  };
}

/** A `storedSignal` of which each player has their own. */
export function playerSignal<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  empty: T,
): StoredSignal<T> {
  return ofCurrentPlayer(inSlots(name, (key) => storedSignal(key, schema, empty)));
}

/** A `storedList` of which each player has their own. */
export function playerList<T>(name: string, item: v.GenericSchema<unknown, T>): PlayerSignal<T[]> {
  return ofCurrentPlayer(inSlots(name, (key) => storedList(key, item)));
}
