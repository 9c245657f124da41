import { isClosed } from "@wordhand/engine";
import type { Accessor } from "solid-js";
import type { GameDay } from "../../shared/games.ts";
import type { Answer } from "../../shared/server/api.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { now } from "../../shared/server/clock.ts";
import type { Query } from "../../shared/server/query.ts";
import { lastAnswered } from "../../shared/storage/finished-attempts.ts";

/** A day among the player's own people, which follows their play for as long as the day is open. */
export function createGroupsQuery(
  on: Accessor<GameDay>,
): Query<Answer<"GET /daily/{game}/{day}/groups">> {
  return createOwnQuery(
    "GET /daily/{game}/{day}/groups",
    () => ({ game: on().game, day: on().day }),
    { poll: () => !isClosed(on().day, now()), stamp: lastAnswered },
  );
}
