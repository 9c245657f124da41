import type { Accessor } from "solid-js";
import { api } from "./api.ts";
import { me } from "./identity.ts";
import { createQuery, type Query } from "./query.ts";

/** A GET whose answer depends on who asks, and so is never shown to the next player. */
export function createOwnQuery<T>(
  path: Accessor<string | undefined>,
  poll?: (data: T) => boolean,
): Query<T> {
  return createQuery(
    () => path() && `${me()?.id} ${path()}`,
    (key) => api<T>("GET", key.slice(key.indexOf(" ") + 1)),
    { poll },
  );
}
