import { orLogged } from "../../platform/log.ts";
import { Memory } from "../../platform/memory.ts";
import { isWithin } from "../../platform/time.ts";
import { type BoardId, boardName } from "../../rpc/board-kinds.ts";
import { callBoard } from "../../rpc/call.ts";
import type { TimedBoard } from "../../rpc/shapes/days.ts";
import { type RouteContext, siteUrl } from "../http/routes.ts";

/** Counted from when the shards were asked, so the layers of cache add only a second between them. */
function usableMs({ freshMs }: TimedBoard): number {
  return freshMs + 1000;
}

const boards = new Memory<TimedBoard>(32);

/** A location runs many isolates, which between them would ask more than one object can answer. */
async function fetchShared(c: RouteContext, on: BoardId): Promise<TimedBoard> {
  const key = siteUrl(c, `/api/cached/3/${boardName(on)}`);
  const kept = await orLogged("board-cache-read", async () => {
    return (await caches.default.match(key))?.json<TimedBoard>();
  });
  if (kept && isWithin(usableMs(kept), kept.asOf)) return kept;

  const timed = await callBoard(c.env, on, (object) => object.board(on));
  const headers = { "Cache-Control": `max-age=${Math.ceil(usableMs(timed) / 1000)}` };
  const keep = (): Promise<void> => caches.default.put(key, Response.json(timed, { headers }));
  c.executionCtx.waitUntil(orLogged("board-cache-keep", keep));
  return timed;
}

/** A recent board, if this isolate has one. */
export function warmBoard(c: RouteContext, on: BoardId): TimedBoard | undefined {
  return boards.get(c.env, boardName(on));
}

/**
 * A board that is at most a few seconds behind: from memory, else this location's cache, else its
 * object. Its day or week must be known to exist.
 */
export async function recentBoard(c: RouteContext, on: BoardId): Promise<TimedBoard> {
  const known = warmBoard(c, on);
  if (known) return known;
  const timed = await fetchShared(c, { game: on.game, day: on.day, division: on.division });
  return boards.set(c.env, boardName(on), timed, timed.asOf + usableMs(timed));
}
