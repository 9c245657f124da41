import type { Day } from "@wordhand/engine";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import type { Daily } from "@wordhand/worker/api";
import { type Accessor, createMemo, untrack } from "solid-js";
import * as v from "valibot";
import { VIEWS } from "../games.ts";
import { api } from "../server/api.ts";
import { today } from "../server/clock.ts";
import { createQuery, type Query } from "../server/query.ts";
import { listCell } from "../storage/cell.ts";
import { fields } from "../storage/fields.ts";

const MOST_KEPT = 16;

export interface GameDay {
  game: GameId;
  day: Day;
}

export type Deal = Pick<Daily, "game" | "day" | "dictionary" | "deal">;

/** Names a game's day: in the API's paths, the app's, and the seat at which it is played. */
export function nameOf({ game, day }: GameDay): string {
  return `${game}/${day}`;
}

const { game, day, dictionary, deal } = fields;
const deals = listCell<Deal>("deals", v.object({ game, day, dictionary, deal }));

async function fetchDeal(on: GameDay): Promise<void> {
  // The page has already begun to fetch today's, which needs no clock to be asked for.
  const path = `/daily/${on.day === untrack(today) ? on.game : nameOf(on)}`;
  const daily = await api<Daily>("GET", path);
  const isOther = (kept: Deal): boolean => nameOf(kept) !== nameOf(daily);
  deals.update((kept) => [daily, ...kept.filter(isOther)].slice(0, MOST_KEPT));
  if (daily.day !== on.day) throw new Error("Today's deal is on its way.");
}

const requests = new Map<string, Promise<void>>();
const fetched = new Set<string>();

export function hasDeal(on: GameDay): boolean {
  return deals.latest().some((kept) => nameOf(kept) === nameOf(on));
}

/** A deal never changes, so a visit asks for it once, however many screens want it. */
export async function fetchOnce(on: GameDay): Promise<void> {
  const name = nameOf(on);
  if (fetched.has(name) && hasDeal(on)) return;
  const request = requests.get(name) ?? fetchDeal(on).finally(() => requests.delete(name));
  requests.set(name, request);
  await request;
  fetched.add(name);
}

/** A day's deal: at once if it was ever loaded, so that it can be played offline. */
export function createDeal(on: Accessor<GameDay>): Query<Deal> {
  const query = createQuery(
    () => nameOf(on()),
    () => fetchOnce(untrack(on)),
  );
  const data = createMemo(
    () => {
      const kept = deals.value().find((one) => nameOf(one) === nameOf(on()));
      return kept && VIEWS[kept.game].isWellFormed({ deal: kept.deal, moves: [] })
        ? kept
        : undefined;
    },
    { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );
  return { ...query, data };
}

/** Has today's deals ready, so that a table opens at once and can be played offline. */
export function keepDealsLoaded(): void {
  for (const id of GAME_IDS) createDeal(() => ({ game: id, day: today() }));
}
