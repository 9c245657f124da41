import { isClosed } from "@wordhand/engine";
import type { SharedResult } from "@wordhand/worker/api";
import { type Accessor, createEffect, createMemo } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createApiQuery, keyOf } from "../../shared/server/api-query.ts";
import { keepAnswer } from "../../shared/server/cache.ts";
import { now } from "../../shared/server/clock.ts";
import type { Query } from "../../shared/server/query.ts";
import { me } from "../../shared/storage/current-player.ts";

const FRESH_MS = 10_000;

/** Fetches a result ahead, so that its page can be drawn with no loading state. */
export async function prepare(id: string): Promise<void> {
  keepAnswer(keyOf("GET /shares/{id}", { id }), await api("GET /shares/{id}", { id }));
}

/** A link's result, which is asked for again when its day closes and its words can be shown. */
export function createSharedResult(id: Accessor<string>): Query<SharedResult> {
  const isOutdated = ({ day, steps }: SharedResult): boolean => !steps && isClosed(day, now());
  const query = createApiQuery("GET /shares/{id}", () => ({ id: id() }), {
    // The server's clock may be a moment behind ours.
    poll: isOutdated,
    freshMs: FRESH_MS,
  });
  const isDue = createMemo(() => {
    const result = query.data();
    return result !== undefined && isOutdated(result);
  });
  createEffect(isDue, (due) => void (due && query.reload()));
  return query;
}

export function isOwn({ player, mergedInto }: SharedResult): boolean {
  return (mergedInto ?? player.id) === me()?.id;
}
