/**
 * Everyone who has used this browser has a numbered slot in its storage, which outlasts a change of
 * their id. What release 0.1.0 stored is slot 0, under the same keys.
 */
import * as v from "valibot";
import { removeStored, type StoredSignal, storedSignal } from "./stored-signal.ts";

/** Stands for a player's id while the browser has no player. */
export const NOBODY = "";

/** Each slot's player, or null once it is erased. Whoever is not listed has the next slot. */
const owners = storedSignal("owners", v.array(v.nullable(v.string())), []);

function slotOf(player: string, ids = owners.latest()): number {
  return ids.includes(player) ? ids.indexOf(player) : ids.length;
}

export function hasSlot(player: string): boolean {
  return owners.latest().includes(player);
}

/** The player's values that release 0.1.0 stored, when there was only one slot. */
const UNNUMBERED = ["sittings", "attempts", "challenges", "tutorials", "reviews", "move-seen"];

function nameIn(slot: number, name: string): string {
  return slot === 0 && UNNUMBERED.includes(name) ? name : `${name}.${slot}`;
}

/** One value in every slot. */
export function inSlots<T>(
  name: string,
  open: (name: string) => StoredSignal<T>,
): (player: string) => StoredSignal<T> {
  const opened: StoredSignal<T>[] = [];
  const at = (slot: number): StoredSignal<T> => {
    opened[slot] ??= open(nameIn(slot, name));
    return opened[slot];
  };
  return (player) => ({
    value: () => at(slotOf(player, owners.value())).value(),
    latest: () => at(slotOf(player)).latest(),
    update: (change) => at(slotOf(player)).update(change),
  });
}

function setOwner(slot: number, player: string | null): void {
  owners.update((ids) => ids.toSpliced(slot, 1, player));
}

export function eraseSlotOf(player: string): void {
  if (!hasSlot(player)) return;
  const slot = slotOf(player);
  setOwner(slot, null);
  removeStored((name) => name.endsWith(`.${slot}`) || (slot === 0 && UNNUMBERED.includes(name)));
}

/**
 * Gets the slots ready for another player, has `change` make it so, and then clears up. Given a way
 * to `bring` them, the last player's games go to the next.
 */
export function handOver(
  last: string,
  next: string,
  bring: ((from: string, to: string) => void) | undefined,
  change: () => void,
): void {
  const from = slotOf(last);
  const inherits = bring && next !== NOBODY && !hasSlot(next);
  const move = inherits ? undefined : bring;
  if (!inherits) setOwner(from, last);
  else if (hasSlot(last)) setOwner(from, next);
  // Games are copied before the change and erased after it, so a killed tab loses none.
  move?.(last, next);
  change();
  if (move) eraseSlotOf(last);
}
