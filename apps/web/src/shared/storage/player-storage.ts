/**
 * Storage that belongs to a player. Everyone who has used this browser has a numbered slot, and only
 * the current player's can be read. What release 0.1.0 stored is slot 0, under the same keys.
 */
import * as v from "valibot";
import { removeStored, type StoredSignal, storedList, storedSignal } from "./stored-signal.ts";

/** Stands for a player's id while the browser has no player. */
const NOBODY = "";

const profileSchema = v.looseObject({
  player: v.looseObject({ id: v.string(), name: v.string() }),
  streaks: v.record(v.string(), v.number()),
  nameChosen: v.optional(v.boolean()),
  isAccount: v.optional(v.boolean()),
});

type Remembered = v.InferOutput<typeof profileSchema> | null;

const remembered = storedSignal("profile", v.nullable(profileSchema), null);

/** What the server last said of this browser's player, kept to be shown offline. */
export const currentPlayer: Omit<StoredSignal<Remembered>, "update"> = remembered;

/** Each slot's player, or null once it is erased. Whoever is not listed has the next slot. */
const owners = storedSignal("owners", v.array(v.nullable(v.string())), []);

const idOf = (profile: Remembered): string => profile?.player.id ?? NOBODY;

function slotOf(profile: Remembered, ids = owners.latest()): number {
  return ids.includes(idOf(profile)) ? ids.indexOf(idOf(profile)) : ids.length;
}

export function hasSlot(player: string): boolean {
  return owners.latest().includes(player);
}

/** The player's values that release 0.1.0 stored, when there was only one slot. */
const RELEASED = ["sittings", "attempts", "challenges", "tutorials", "reviews", "move-seen"];

function nameIn(slot: number, name: string): string {
  return slot === 0 && RELEASED.includes(name) ? name : `${name}.${slot}`;
}

/** For each list that can follow a guest into another player's slot, how to take it there. */
const movers: ((from: number, to: number) => void)[] = [];
const movable: { latest(): unknown[] }[] = [];

/** Whether signing in could bring along anything that was played here. */
export function hasPlayToBring(): boolean {
  return movable.some((list) => list.latest().length > 0);
}

function inSlots<T>(
  open: (slot: number) => StoredSignal<T>,
  join?: (own: T, brought: T) => T,
): StoredSignal<T> {
  const opened: StoredSignal<T>[] = [];
  const at = (slot: number): StoredSignal<T> => {
    opened[slot] ??= open(slot);
    return opened[slot];
  };
  if (join) movers.push((from, to) => at(to).update((own) => join(own, at(from).latest())));
  return {
    value: () => at(slotOf(remembered.value(), owners.value())).value(),
    latest: () => at(slotOf(remembered.latest())).latest(),
    update: (change) => at(slotOf(remembered.latest())).update(change),
  };
}

/** A `storedSignal` of which each player has their own. */
export function playerSignal<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  empty: T,
): StoredSignal<T> {
  return inSlots((slot) => storedSignal(nameIn(slot, name), schema, empty));
}

/** A `storedList` of which each player has their own. `join` adds a guest's list to a player's. */
export function playerList<T>(
  name: string,
  item: v.GenericSchema<unknown, T>,
  join?: (own: T[], brought: T[]) => T[],
): StoredSignal<T[]> {
  const list = inSlots((slot) => storedList(nameIn(slot, name), item), join);
  if (join) movable.push(list);
  return list;
}

function setOwner(slot: number, id: string | null): void {
  owners.update((ids) => ids.toSpliced(slot, 1, id));
}

function erase(slot: number): void {
  setOwner(slot, null);
  removeStored((name) => name.endsWith(`.${slot}`) || (slot === 0 && RELEASED.includes(name)));
}

/** What becomes of the last player's storage: it waits for them, follows them, or goes. */
export type Handover = "keep" | "bring" | "erase";

/** Makes `next` the player of every window. */
export function setPlayer(next: Remembered, handover: Handover = "keep"): void {
  const last = remembered.latest();
  const from = slotOf(last);
  const inherits = handover === "bring" && next !== null && !hasSlot(idOf(next));
  const isMove = idOf(next) !== idOf(last) && !inherits;
  if (inherits && hasSlot(idOf(last))) setOwner(from, idOf(next));
  if (isMove) setOwner(from, idOf(last));
  // Games are copied before the change and erased after it, so a killed tab loses none.
  if (isMove && handover === "bring") for (const move of movers) move(from, slotOf(next));
  remembered.update(() => next);
  if (isMove && handover !== "keep") erase(from);
}
