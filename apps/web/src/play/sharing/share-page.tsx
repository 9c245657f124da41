import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import type { SharedResult } from "@wordhand/worker/api";
import type { Accessor } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createQuery, type Query } from "../../shared/server/query.ts";
import { OthersGame } from "./others-game.tsx";

const fetchedAhead = new Map<string, SharedResult>();

const fetchShared = (id: string): Promise<SharedResult> => api("GET /shares/{id}", { id });

/** Fetches a result ahead, so that its page can be drawn with no loading state. */
export async function prepare(id: string): Promise<void> {
  fetchedAhead.set(id, await fetchShared(id));
}

export function createSharedResult(id: Accessor<string>): Query<SharedResult> {
  return createQuery(id, async (key) => {
    const ready = fetchedAhead.get(key);
    fetchedAhead.delete(key);
    return ready ?? fetchShared(key);
  });
}

export default function SharePage(): JSX.Element {
  const params = useParams<{ id: string }>();
  const result = createSharedResult(() => params.id);
  return <OthersGame query={result} share={params.id} />;
}
