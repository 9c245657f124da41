/** Who is in a room, what each is doing, and what the viewer may do about them. */
import { byId, FEWEST_PLAYERS, type RoomView, type SeenPerson } from "@wordhand/engine/rooms";
import { counted } from "../shared/ui/format.ts";

export function isHost({ host, you }: RoomView): boolean {
  return host === you?.id;
}

export function isDealtIn({ players, you }: RoomView): boolean {
  return byId(players, you?.id ?? null) !== undefined;
}

export function nameIn({ players, watchers }: RoomView, id: string | null): string | undefined {
  return byId([...players, ...watchers], id)?.name;
}

/** Those who have a seat. A game under way keeps one for a player who has left it. */
export function seatsOf({ phase, players, watchers }: RoomView): SeenPerson[] {
  return [...players.filter(({ gone }) => !gone || phase !== "over"), ...watchers];
}

export function canRemove(view: RoomView, { id }: SeenPerson): boolean {
  return isHost(view) && id !== view.host && id !== view.maker;
}

export function canStart(view: RoomView): boolean {
  return isHost(view) || (view.anyoneCanStart && view.you !== null);
}

export function hasEnoughPlayers(view: RoomView): boolean {
  return seatsOf(view).filter(({ connected }) => connected).length >= FEWEST_PLAYERS;
}

/** Those whom this move waits for, though they are not connected. */
export function missedPlayers({ phase, players }: RoomView): SeenPerson[] {
  return players.filter((one) => phase === "move" && one.waitedFor && !one.connected && !one.moved);
}

function activityOf({ phase, players }: RoomView, person: SeenPerson): string | false {
  const player = byId(players, person.id);
  if (person.gone) return "Gone";
  if (phase === "move" && player?.moved) return "Finished ✓";
  if (!person.connected) return "Away";
  if (!player) return "Plays next game";
  return phase === "move" && "Thinking…";
}

/** The small print under a name. */
export function notesOn(view: RoomView, person: SeenPerson): string {
  const isPlaying = view.phase === "move" || view.phase === "reveal";
  const player = isPlaying && view.index > 0 && byId(view.players, person.id);
  return [
    !isPlaying && person.id === view.host && "Host",
    !isPlaying && person.wins > 0 && counted(person.wins, "win"),
    player && counted(player.score, "point"),
    activityOf(view, person),
  ]
    .filter(Boolean)
    .join(" · ");
}
