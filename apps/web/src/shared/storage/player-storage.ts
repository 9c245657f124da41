/** Storage that belongs to a player. Only the current player's can be read. */
import type * as v from "valibot";
import { currentPlayer } from "./current-player.ts";
import { inSlots, NOBODY } from "./slots.ts";
import { type StoredSignal, storedList, storedSignal } from "./stored-signal.ts";

function ofCurrentPlayer<T>(of: (player: string) => StoredSignal<T>): StoredSignal<T> {
  const own = (): StoredSignal<T> => of(currentPlayer.latest()?.player.id ?? NOBODY);
  return {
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

const movable: { latest(): unknown[] }[] = [];

/** A `storedList` of which each player has their own. `join` adds a guest's list to a player's. */
export function playerList<T>(
  name: string,
  item: v.GenericSchema<unknown, T>,
  join?: (own: T[], brought: T[]) => T[],
): StoredSignal<T[]> {
  const list = ofCurrentPlayer(inSlots(name, (key) => storedList(key, item), join));
  if (join) movable.push(list);
  return list;
}

/** Whether signing in could bring along anything that was played here. */
export function hasPlayToBring(): boolean {
  return movable.some((list) => list.latest().length > 0);
}
