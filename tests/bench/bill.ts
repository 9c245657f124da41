/** Cloudflare's prices, and a model of a month. docs/performance.md has the sources and reasons. */
import { DIVISIONS } from "@wordhand/engine/divisions";
import { GAME_IDS } from "@wordhand/engine/games";
import { firstTryBoard, freshMsOf, weekBoard } from "../../apps/worker/src/rpc/board-kinds.ts";
import { SHARD_FULL_AT } from "../../apps/worker/src/rpc/shards.ts";
import { DAY } from "./rig/cast.ts";

const DAYS = 30;
const SUBSCRIPTION = 5;

/** What the paid plan includes each month, the dollars for each unit more, and a free day's share. */
const PRICES = {
  "Worker requests": { included: 10e6, each: 0.3e-6, free: 100_000 },
  "Worker CPU": { included: 30e6, each: 0.02e-6 },
  "KV reads": { included: 10e6, each: 0.5e-6, free: 100_000 },
  "Object calls": { included: 1e6, each: 0.15e-6, free: 100_000 },
  "Object duration": { included: 400_000, each: 12.5e-6, free: 13_000 },
  "Rows read": { included: 25e9, each: 0.001e-6, free: 5e6 },
  "Rows written": { included: 50e6, each: 1e-6, free: 100_000 },
  "Storage, after a year": { included: 5, each: 0.2 },
};

/** What cannot be measured without a deployment. */
const ASSUMED = {
  regions: 6,
  locations: 300,
  /** How often each other board is read, for each read of the main one. */
  otherBoardShare: 0.1,
  cpuMsARequest: 1,
  kvReadsARequest: 0.1,
  secondsACall: 0.02,
  secondsARefresh: 0.4,
};

const MAIN = { game: "decks", day: DAY } as const;
const OTHER_GAMES = GAME_IDS.filter((game) => game !== MAIN.game).map((game) => ({
  game,
  day: DAY,
}));
const BOARDS = [
  ...[MAIN, ...OTHER_GAMES].flatMap((on) => [on, firstTryBoard(on)]),
  ...DIVISIONS.map((division) => ({ ...MAIN, division })),
  weekBoard(DAY),
];

const ROWS = { always: 17, aPlayer: 2 };
export const OBJECT_GB = 0.128;
const PARTS_STORED_A_DAY = 288;
const CRONS_A_DAY = 144;

/** A day's use, given what one `player` uses, and what a `refresh` and a `cron` do for each shard. */
function dayOf(players, { player, refresh, cron }) {
  const shards = Math.max(ASSUMED.regions, Math.ceil(players / SHARD_FULL_AT.dailyPlayers));
  const reads = (board) =>
    (board === MAIN ? 1 : ASSUMED.otherBoardShare) * players * player.boardReads;
  const refreshesADay = (board) => 86_400_000 / freshMsOf(board, shards);
  const capped = (most) =>
    BOARDS.reduce((sum, board) => sum + Math.min(reads(board), most(board)), 0);
  const refreshes = capped(refreshesADay);
  // A shard with few players has fewer rows to give than the full one that was measured.
  const rowsRead = Math.min(refresh.rowsRead, ROWS.always + (ROWS.aPlayer * players) / shards);
  const aRefresh = { ...refresh, rowsRead };
  const total = (what) =>
    players * player[what] + shards * (refreshes * aRefresh[what] + CRONS_A_DAY * cron[what]);
  const requests = players * player.requests;
  const fromLocations = capped((board) => ASSUMED.locations * refreshesADay(board));
  // Each refresh also asks the directory.
  const calls = total("objectCalls") + fromLocations + refreshes;
  const seconds = calls * ASSUMED.secondsACall + refreshes * ASSUMED.secondsARefresh;
  return {
    "Worker requests": requests,
    "Worker CPU": requests * ASSUMED.cpuMsARequest,
    "KV reads": total("kvReads") + requests * ASSUMED.kvReadsARequest,
    "Object calls": calls,
    "Object duration": seconds * OBJECT_GB,
    "Rows read": total("rowsRead"),
    "Rows written": total("rowsWritten") + shards * capped(() => PARTS_STORED_A_DAY),
    "Storage, after a year": (365 * players * player.bytes) / 1e9 / DAYS,
  };
}

/** A month's dollars on the paid plan, by item and in all. */
export function bill(players, measured) {
  const items = Object.entries(dayOf(players, measured)).map(([name, used]) => {
    const { included, each } = PRICES[name];
    return [name, Math.max(0, DAYS * used - included) * each];
  });
  return { items, total: items.reduce((sum, [, dollars]) => sum + dollars, SUBSCRIPTION) };
}

/** The share of each of the free plan's daily allowances that some players use. */
export function freeShares(players, measured) {
  const used = Object.entries(dayOf(players, measured));
  return used.flatMap(([name, count]) =>
    PRICES[name].free ? [[name, count / PRICES[name].free]] : [],
  );
}

/** The most daily players within the free plan's daily allowances, and which runs out first. */
export function freePlan(measured) {
  for (let players = 0; ; players += 10) {
    const [spent] = freeShares(players + 10, measured).find(([, share]) => share > 1) ?? [];
    if (spent) return { players, spent };
  }
}

/** The dollars that some use adds to a month that is past all its allowances. */
export function dollarsFor(used) {
  return Object.entries(used).reduce((sum, [name, count]) => sum + count * PRICES[name].each, 0);
}
