/** What a player's day uses, metered, and the monthly bill that follows from it. */
import { addDays } from "@wordhand/engine";
import cardwords from "@wordhand/engine/examples/cardwords.json" with { type: "json" };
import { SHARD_FULL_AT } from "../../apps/worker/src/rpc/shards.ts";
import { DEAL } from "../support/games.ts";
import { RUN_DEAL } from "../support/run.ts";
import { bill, freePlan, freeShares } from "./bill.ts";
import { DAY, tokenOf } from "./rig/cast.ts";
import { withRig } from "./rig/start.ts";
import { attempt, request, send, TODAY } from "./traffic.ts";
import { keenDay, plainDay, recordVisit } from "./visit.ts";

const SHARDS = 6;
const CROWD = SHARD_FULL_AT.dailyPlayers;
/** How many players repeat the browser's visit under the meter, and how many play meanwhile. */
const REPEATS = 300;
const BYSTANDERS = 100;
const KEEN = { leagues: 15, members: 6 };
const STORAGE = { players: 150, days: 36 };
const AIM = {
  bill: { players: 1_000_000, dollars: 500 },
  plain: { requests: 6, rowsWritten: 9 },
  keen: { requests: 16, objectCalls: 40 },
  free: { players: 500, percent: 75 },
  shard: { bytes: 10e9, years: 10 },
};

const BOARD = [request("GET", `${TODAY}/leaderboard`)];
const EVERY_BOARD = ["decks", "cardwords"].flatMap((game) =>
  ["leaderboard", "first-tries"].map((board) =>
    request("GET", `/api/v1/daily/${game}/${DAY}/${board}`),
  ),
);

const sum = (a, b) =>
  Object.fromEntries(Object.keys(a).map((key) => [key, a[key] + (b[key] ?? 0)]));
const routeOf = ({ method, path }) =>
  `${method} ${path
    .replace("/api/v1", "")
    .replace(DAY, "{day}")
    .replace(/[\da-f-]{36}/, "{id}")}`;

/** What each of some players uses in sending a recorded visit, with the boards warm. */
async function repeat(rig, calls, tokens) {
  const used = await rig.metered(async () => {
    for (const { method, path, json } of calls) {
      await send(
        rig.game,
        tokens.map((token) => request(method, path, { token, json })),
      );
    }
  }, tokens.length);
  // A player whose result shows their own people is still taken to look at a public board.
  const boardReads = Math.max(1, calls.filter(({ path }) => path.includes("/boards/")).length);
  return { requests: calls.length, boardReads, ...used };
}

/** Puts players in a new mini-league, of the first one's founding. */
async function foundLeague(rig, tokens) {
  async function post(token, path, json) {
    const init = {
      method: "POST",
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify(json),
    };
    const answer = await fetch(new URL(`/api/v1${path}`, rig.game), init);
    if (!answer.ok) throw new Error(await answer.text());
    return answer.json();
  }
  const { inviteUrl } = await post(tokens[0], "/leagues", { name: "Sunday Lunch" });
  for (const token of tokens.slice(1))
    await post(token, `/league-invites/${inviteUrl.split("/").at(-1)}`);
}

/** The members of one keen players' league, who live on two shards. */
function membersOf(league) {
  return Array.from({ length: KEEN.members }, (_, i) =>
    tokenOf(4 + (i % 2), league * KEEN.members + i),
  );
}

/** Over many days, since the pages that seeding leaves full all split in the first few. */
async function bytesADay(rig) {
  const sizes = [];
  for (let i = 0; i < STORAGE.days; i++) {
    const day = addDays(DAY, i);
    if (i > 0) await rig.deal("decks", DEAL, day);
    const tokens = Array.from({ length: STORAGE.players }, (_, turn) => tokenOf(1, turn));
    await send(
      rig.game,
      tokens.map((token) => attempt(token, 554, day)),
    );
    sizes.push(await rig.command("bytes"));
    await rig.skip({ ms: 86_400_000 });
  }
  const settled = sizes.slice(STORAGE.days / 3);
  return (settled.at(-1) - settled[0]) / (settled.length - 1) / STORAGE.players;
}

async function measure(rig) {
  await rig.deal("cardwords", cardwords.deal);
  await rig.deal("run", RUN_DEAL);
  let turn = 0;
  const bystander = () => send(rig.game, [attempt(tokenOf(2, turn++ % BYSTANDERS), 57)]);
  const [own, ...leagues] = Array.from({ length: KEEN.leagues + 1 }, (_, i) => membersOf(i));
  for (const members of [own, ...leagues]) await foundLeague(rig, members);
  const fellow = () => send(rig.game, [attempt(own[1 + (turn++ % (own.length - 1))], 57)]);
  const visits = {
    plain: await recordVisit(rig, tokenOf(3, 0), plainDay, bystander),
    keen: await recordVisit(rig, own[0], keenDay, fellow),
  };

  await rig.skip({ ms: 600_000, stopped: true });
  await send(rig.game, EVERY_BOARD);
  const everyone = Array.from({ length: REPEATS }, (_, turn) => tokenOf(1, turn));
  const plain = await repeat(rig, visits.plain, everyone);
  const keen = await repeat(rig, visits.keen, leagues.flat());
  // The bill counts the storing of parts apart, so this refresh comes too soon to store any.
  await rig.skip({ stopped: true });
  await send(rig.game, BOARD);
  await rig.skip({ ms: 10_000, stopped: true });
  // The bill counts apart the calls to the board and to the directory, which no shard adds to.
  const pulled = await rig.metered(() => send(rig.game, BOARD), SHARDS);
  const refresh = { ...pulled, objectCalls: pulled.objectCalls - 2 / SHARDS };
  const worker = await rig.runtime.getWorker();
  await worker.scheduled();
  const cron = await rig.metered(() => worker.scheduled(), SHARDS);
  const { objectCalls, rowsRead, rowsWritten } = await rig.midnight();
  const rated = SHARDS * CROWD + REPEATS + leagues.flat().length;
  const midnight = Object.fromEntries(
    Object.entries({ objectCalls, rowsRead, rowsWritten }).map(([key, all]) => [key, all / rated]),
  );
  return { visits, plain, keen, refresh, cron, midnight };
}

function counts(title, used, limits = {}) {
  return Object.entries(used)
    .filter(([, value]) => value > 0)
    .map(([key, value]) => ({ name: `${title}: ${key}`, value, unit: "", atMost: limits[key] }));
}

function routes(title, calls) {
  const byRoute = Object.entries(Object.groupBy(calls, routeOf));
  return counts(title, Object.fromEntries(byRoute.map(([route, all]) => [route, all.length])));
}

function month(players, measured) {
  const { items, total } = bill(players, measured);
  const name = `A month of ${players.toLocaleString("en-GB")} daily players`;
  return [
    {
      name,
      value: total,
      unit: "$",
      ...(players === AIM.bill.players && { atMost: AIM.bill.dollars }),
    },
    ...items
      .filter(([, value]) => value > 0)
      .map(([item, value]) => ({ name: `  ${item}`, value, unit: "$" })),
  ];
}

export async function benchCost() {
  const cast = { shards: SHARDS, crowd: CROWD, waiting: REPEATS, withClient: true };
  const { visits, plain, keen, refresh, cron, midnight } = await withRig(cast, measure);
  const bytes = await withRig({ crowd: 0, waiting: STORAGE.players }, bytesADay);
  const measured = { player: { ...sum(plain, midnight), bytes }, refresh, cron };
  const attempts = visits.keen.filter(({ method, json }) => method === "PUT" && json).length;
  const allKeen = { ...measured, player: { ...sum(keen, midnight), bytes: attempts * bytes } };
  const years = AIM.shard.bytes / (365 * SHARD_FULL_AT.dailyPlayers * bytes);
  const mostFree = (kind, model) => {
    const { players, spent } = freePlan(model);
    return { name: `${kind} players on the free plan (${spent})`, value: players, unit: "" };
  };
  return [
    ...routes("A plain day", visits.plain),
    ...counts("A plain day", measured.player, AIM.plain),
    ...routes("A keen day", visits.keen),
    ...counts("A keen day", allKeen.player, AIM.keen),
    ...counts("Of which midnight", midnight),
    ...counts("A board refresh, a shard", refresh),
    ...counts("The schedule, a shard", cron),
    {
      name: "A full shard lasts plain players",
      value: years,
      unit: "years",
      atLeast: AIM.shard.years,
    },
    ...[1000, 100_000, AIM.bill.players].flatMap((players) => month(players, measured)),
    ...[1000, 100_000, AIM.bill.players].map((players) => ({
      name: `A month of ${players.toLocaleString("en-GB")} keen players`,
      value: bill(players, allKeen).total,
      unit: "$",
    })),
    ...freeShares(AIM.free.players, allKeen).map(([item, share]) => ({
      name: `${AIM.free.players} keen players, of a free day's ${item}`,
      value: 100 * share,
      unit: "%",
      atMost: AIM.free.percent,
    })),
    mostFree("Plain", measured),
    mostFree("Keen", allKeen),
  ];
}
