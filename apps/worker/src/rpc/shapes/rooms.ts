/** What passes between the edge and a room. */
import type { Person } from "@wordhand/engine/rooms";

/** Who is trying a code. There is no `address` where wrong codes are not counted. */
export interface CodeAsker {
  player?: string;
  address?: string;
  /** A self-hosted server's front has counted too many wrong codes from the same machine. */
  isPastCap?: boolean;
}

export type CodeAnswer = "right" | "wrong" | "too-many";

/** Why someone is not let into a room. */
export interface EntryRefusal {
  code: "not-found" | "forbidden" | "limit-reached";
  detail: string;
}

/** A room leaves nothing behind, so one that has ended is the same as one that never was. */
export const NO_ROOM: EntryRefusal = {
  code: "not-found",
  detail: "No room has that code. Check it, or make a new room: one ends a day after its last use.",
};

/** A socket cannot cross in a method's call, so it is asked for with `fetch`. `null` is a screen. */
export function socketRequest(visitor: Person | null): Request {
  const query = new URLSearchParams({ ...visitor });
  return new Request(`https://room/?${query}`, { headers: { Upgrade: "websocket" } });
}

export function visitorOf(request: Request): Person | null {
  const { id, name } = Object.fromEntries(new URL(request.url).searchParams);
  return id && name ? { id, name } : null;
}
