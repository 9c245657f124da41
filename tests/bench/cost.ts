/** What a player's day uses, metered, and the monthly bill that follows from it. */
import { addDays } from "@wordhand/engine";
import cardwords from "@wordhand/engine/examples/cardwords.json" with { type: "json" };
import { DEAL } from "../support/games.ts";
import { bill, freePlan } from "./bill.ts";
import { DAY, tokenOf } from "./rig/cast.ts";
import { withRig } from "./rig/start.ts";
import { attempt, request, send, TODAY } from "./traffic.ts";
import { recordVisit } from "./visit.ts";

const SHARDS = 6;
const CROWD = 15_000;
/** How many players repeat the browser's visit under the meter, and how many play meanwhile. */
const REPEATS = 1000;
const BYSTANDERS = 100;
const STORAGE = { players: 200, days: 45 };
const AIM = { players: 1_000_000, dollars: 400 };

const BOARD = [request("GET", `${TODAY}/leaderboard`)];

const sum = (a, b) =>
  Object.fromEntries(Object.keys(a).map((key) => [key, a[key] + (b[key] ?? 0)]));
const routeOf = ({ method, path }) =>
  `${method} ${path
    .replace("/api/v1", "")
    .replace(DAY, "{day}")
    .replace(/[\w-]{36}$/, "{id}")}`;

/** What each player uses in sending a recorded visit, with the board warm. */
async function repeat(rig, asked) {
  const tokens = Array.from({ length: REPEATS }, (_, turn) => tokenOf(1, turn));
  const requests = asked.flatMap(({ method, path, json }) =>
    tokens.map((token) => request(method, path, { token, json })),
  );
  const used = await rig.metered(() => send(rig.game, requests), REPEATS);
  return {
    requests: asked.length,
    boardReads: asked.filter(({ method, path }) => method === "PUT" || /leaderboard/.test(path))
      .length,
    ...used,
  };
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
  let turn = 0;
  const bystander = () => send(rig.game, [attempt(tokenOf(2, turn++ % BYSTANDERS), 57)]);
  const visit = await recordVisit(rig, tokenOf(3, 0), bystander);

  await rig.skip({ ms: 600_000, stopped: true });
  await send(rig.game, BOARD);
  const [day, again] = [await repeat(rig, visit.day), await repeat(rig, visit.again)];
  // The bill counts the storing of parts apart, so this refresh comes too soon to store any.
  await rig.skip({ stopped: true });
  await send(rig.game, BOARD);
  await rig.skip({ ms: 10_000, stopped: true });
  const refresh = await rig.metered(() => send(rig.game, BOARD), SHARDS);
  const worker = await rig.runtime.getWorker();
  await worker.scheduled();
  const cron = await rig.metered(() => worker.scheduled(), SHARDS);
  const { objectCalls, rowsRead, rowsWritten } = await rig.midnight();
  const rated = SHARDS * CROWD + REPEATS;
  const midnight = Object.fromEntries(
    Object.entries({ objectCalls, rowsRead, rowsWritten }).map(([key, all]) => [key, all / rated]),
  );
  return { visit, day, again, refresh, cron, midnight };
}

function counts(title, used) {
  return Object.entries(used)
    .filter(([, value]) => value > 0)
    .map(([key, value]) => ({ name: `${title}: ${key}`, value, unit: "" }));
}

function routes(title, asked) {
  const byRoute = Object.entries(Object.groupBy(asked, routeOf));
  return counts(title, Object.fromEntries(byRoute.map(([route, all]) => [route, all.length])));
}

function month(players, measured) {
  const { items, total } = bill(players, measured);
  const name = `A month of ${players.toLocaleString("en-GB")} daily players`;
  return [
    { name, value: total, unit: "$", ...(players === AIM.players && { atMost: AIM.dollars }) },
    ...items
      .filter(([, value]) => value > 0)
      .map(([item, value]) => ({ name: `  ${item}`, value, unit: "$" })),
  ];
}

export async function benchCost() {
  const cast = { shards: SHARDS, crowd: CROWD, waiting: REPEATS, withClient: true };
  const { visit, day, again, refresh, cron, midnight } = await withRig(cast, measure);
  const bytes = await withRig({ crowd: 0, waiting: STORAGE.players }, bytesADay);
  const measured = { player: { ...sum(day, midnight), bytes }, refresh, cron };
  const keen = { ...measured, player: sum(measured.player, { ...again, bytes }) };
  const free = freePlan(measured);
  return [
    ...routes("A day", visit.day),
    ...counts("A day", { ...day, bytes }),
    ...routes("A better try", visit.again),
    ...counts("A better try", again),
    ...counts("Midnight, a player", midnight),
    ...counts("A board refresh, a shard", refresh),
    ...counts("The schedule, a shard", cron),
    ...[1000, 100_000, AIM.players].flatMap((players) => month(players, measured)),
    { name: "The same, if all make a better try", value: bill(AIM.players, keen).total, unit: "$" },
    { name: `Daily players on the free plan (${free.spent})`, value: free.players, unit: "" },
  ];
}
