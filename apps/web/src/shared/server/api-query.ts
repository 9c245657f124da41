import type { Accessor } from "solid-js";
import { type Answer, api, type Inputs, type Route } from "./api.ts";
import { me } from "./identity.ts";
import { createQuery, type Query, type QueryOptions } from "./query.ts";

type Get = Extract<Route, `GET ${string}`>;

/** Asks a route whenever its inputs change, and not at all while they are `undefined`. */
export function createApiQuery<R extends Get>(
  route: R,
  inputs: Accessor<Inputs<R> | undefined>,
  options?: QueryOptions<Answer<R>>,
): Query<Answer<R>> {
  return createQuery(
    () => JSON.stringify(inputs()),
    (key) => api<R>(route, JSON.parse(key)),
    options,
  );
}

/** For a route whose answer depends on who asks, and so is never shown to the next player. */
export function createOwnQuery<R extends Get>(
  route: R,
  inputs: Accessor<Inputs<R> | undefined>,
  options?: QueryOptions<Answer<R>>,
): Query<Answer<R>> {
  const key = (): string | undefined => inputs() && JSON.stringify([inputs(), me()?.id]);
  return createQuery(key, (asked) => api<R>(route, JSON.parse(asked)[0]), options);
}
