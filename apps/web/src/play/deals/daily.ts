import type { Day } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import type { DescribedDeal, Targets } from "@wordhand/worker/api";
import { type Accessor, createMemo, untrack } from "solid-js";
import * as v from "valibot";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { createApiQuery } from "../../shared/server/api-query.ts";
import { FOR_GOOD, fetchCached, keepAnswer } from "../../shared/server/cache.ts";
import { today } from "../../shared/server/clock.ts";
import { createQuery, type Query } from "../../shared/server/query.ts";
import { fields, storedList } from "../../shared/storage/stored-signal.ts";
import type { StoredFormat } from "../table/game-view.ts";

const MOST_KEPT = 16;

export type Deal = Omit<DescribedDeal, "closesAt">;

const { game, day, dictionary, deal } = fields;
const target = v.nullable(v.number());
const deals = storedList<Deal>(
  "deals",
  v.object({
    ...{ game, day, dictionary, deal },
    number: v.optional(v.number()),
    crownLength: v.optional(v.number()),
    targets: v.optional(v.object({ perfect: target, everyday: target })),
  }),
);

const keyOf = (on: GameDay): string => `deal ${gameDayKey(on)}`;

/** Stores deals that the server has just sent. */
export function keepDeals(sent: Deal[]): void {
  const names = sent.map(gameDayKey);
  const isOther = (kept: Deal): boolean => !names.includes(gameDayKey(kept));
  deals.update((kept) => [...sent, ...kept.filter(isOther)].slice(0, MOST_KEPT));
  for (const one of sent) keepAnswer(keyOf(one), one);
}

/** Every game's come in one request. It has no date, since the device's clock may be wrong. */
async function fetchTodaysDeals(expected: Day): Promise<Deal[]> {
  const { deals: sent } = await api("GET /daily");
  keepDeals(sent);
  if (sent[0]?.day !== expected) throw new Error("Today's deal is on its way.");
  return sent;
}

async function fetchDeal(on: GameDay): Promise<Deal> {
  const isToday = on.day === untrack(today);
  const todays = isToday
    ? await fetchCached(`deals ${on.day}`, () => fetchTodaysDeals(on.day), FOR_GOOD)
    : [];
  const daily =
    todays.find((one) => one.game === on.game) ?? (await api("GET /daily/{game}/{day}", on));
  keepDeals([daily]);
  return daily;
}

export function hasDeal(on: GameDay): boolean {
  return deals.latest().some((kept) => gameDayKey(kept) === gameDayKey(on));
}

/** A deal never changes, so a visit asks for it once, however many screens want it. */
export async function fetchOnce(on: GameDay): Promise<void> {
  const fetched = await fetchCached(keyOf(on), () => fetchDeal(on), FOR_GOOD);
  if (!hasDeal(on)) keepDeals([fetched]);
}

/**
 * A day's deal: at once if it was ever loaded, so that it can be played offline. A copy that is not in
 * its game's format is passed over. `formats` is `VIEWS`, but for a table, which knows only its own.
 */
export function createDeal(
  on: Accessor<GameDay>,
  formats: Partial<Record<GameId, StoredFormat>>,
): Query<Deal> {
  const query = createQuery(
    () => gameDayKey(on()),
    () => fetchOnce(untrack(on)),
  );
  const data = createMemo(
    () => {
      const kept = deals.value().find((one) => gameDayKey(one) === gameDayKey(on()));
      return kept && formats[kept.game]?.isWellFormed({ deal: kept.deal, moves: [] })
        ? kept
        : undefined;
    },
    { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );
  return { ...query, data };
}

/** A deal's perfect and everyday scores. One that was drawn in a hurry gets them a little later. */
export function createTargets(dealt: Accessor<Deal>): Accessor<Targets | undefined> {
  const late = createApiQuery(
    "GET /daily/{game}/{day}/targets",
    () => (dealt().targets ? undefined : { game: dealt().game, day: dealt().day }),
    { poll: ({ perfect, everyday }) => perfect === null || everyday === null },
  );
  return () => dealt().targets ?? late.data();
}
