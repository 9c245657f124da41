import type { Targets } from "@wordhand/worker/api";
import type { Accessor } from "solid-js";
import { type GameDay, nameOf } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { createQuery } from "../../shared/server/query.ts";

/** A day's perfect and everyday scores. A deal that was drawn in a hurry gets them a little later. */
export function createTargets(on: Accessor<GameDay>): Accessor<Targets | undefined> {
  return createQuery(
    () => `/daily/${nameOf(on())}/targets`,
    (path) => api<Targets>("GET", path),
    { poll: ({ perfect, everyday }) => perfect === null || everyday === null },
  ).data;
}
