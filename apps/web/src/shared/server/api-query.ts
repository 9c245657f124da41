import type { Accessor } from "solid-js";
import { me } from "../storage/current-player.ts";
import { type Answer, api, type Inputs, type Route } from "./api.ts";
import { createQuery, type Query, type QueryOptions } from "./query.ts";

type Get = Extract<Route, `GET ${string}`>;

/** Names an answer in the cache. */
export function keyOf<R extends Get>(route: R, inputs: Inputs<R>, player?: string): string {
  return JSON.stringify([inputs, route, player]);
}

function createRouteQuery<R extends Get>(
  route: R,
  inputs: Accessor<Inputs<R> | undefined>,
  player: Accessor<string | undefined>,
  options?: QueryOptions<Answer<R>>,
): Query<Answer<R>> {
  const key = (): string | undefined => {
    const given = inputs();
    return given && keyOf(route, given, player());
  };
  return createQuery(key, (asked) => api<R>(route, JSON.parse(asked)[0]), options);
}

/** Asks a route whenever its inputs change, and not at all while they are `undefined`. */
export function createApiQuery<R extends Get>(
  route: R,
  inputs: Accessor<Inputs<R> | undefined>,
  options?: QueryOptions<Answer<R>>,
): Query<Answer<R>> {
  return createRouteQuery(route, inputs, () => undefined, options);
}

/** For a route whose answer depends on who asks, and so is never shown to the next player. */
export function createOwnQuery<R extends Get>(
  route: R,
  inputs: Accessor<Inputs<R> | undefined>,
  options?: QueryOptions<Answer<R>>,
): Query<Answer<R>> {
  return createRouteQuery(route, inputs, () => me()?.id, options);
}
