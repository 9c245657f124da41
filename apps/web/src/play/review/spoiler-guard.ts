/** Keeps the solver away from a deal that is still being ranked, however the player came by it. */

import { addDays, closeOf, type Day, isClosed } from "@wordhand/engine";
import { type Accessor, createMemo } from "solid-js";
import { ApiError } from "../../shared/server/api.ts";
import { now, today } from "../../shared/server/clock.ts";
import type { Replayable } from "../../shared/storage/saved-games.ts";
import { duration } from "../../shared/ui/format.ts";
import { createDeal } from "../deals/daily.ts";
import { PRACTICE_DEALS, wasDealtHere } from "../deals/practice.ts";
import { VIEWS } from "../games/views.tsx";

/** Why a deal may not be solved yet, or nothing if it may. If that cannot be checked, it may not. */
export function createSpoilerGuard(
  played: Pick<Replayable, "game" | "deal">,
): Accessor<string | undefined> {
  const { game, deal } = played;
  const { spoilerKey } = PRACTICE_DEALS[game];
  if (wasDealtHere(played)) return () => undefined;

  const yesterday = (): Day => addDays(today(), -1);
  const oldestOpen = createMemo(() => (isClosed(yesterday(), now()) ? today() : yesterday()));
  const open = [today, oldestOpen].map((day) => createDeal(() => ({ game, day: day() }), VIEWS));
  const isNeverDealt = (error: unknown): boolean =>
    error instanceof ApiError && error.problem?.code === "not-found";

  return createMemo(() => {
    const same = open
      .map(({ data }) => data())
      .find((daily) => daily && spoilerKey(daily.deal) === spoilerKey(deal));
    if (same) {
      const left = duration(closeOf(same.day) - now());
      return `This deal is still being ranked. Reviews and hints open when its day closes, in ${left}.`;
    }
    const unknown = open.find(({ data, error }) => !data() && !isNeverDealt(error()));
    if (!unknown) return undefined;
    return unknown.error()
      ? "Reconnect once, so that Wordhand can check that this is not today's deal."
      : "Checking that this is not today's deal…";
  });
}
