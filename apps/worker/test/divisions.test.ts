import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { addDays } from "@wordhand/engine";
import { expect, test } from "vitest";
import scenarios from "../../../tests/vectors/divisions.json";
import { hashOf } from "../src/rpc/keys.ts";
import {
  breakTable,
  dealKnownCards,
  GAME,
  read,
  runDueAlarms,
  shardObject,
  signUp,
  startDay,
  submit,
} from "./play.ts";
import { evict, passSeconds, runCron, setClock, TODAY } from "./world.ts";

const CONTINENTS = ["EU", "NA", "AS"];
const scenario = scenarios.find(({ late }) => late.length > 0);

const date = (day) => addDays(TODAY, day);
const ladder = () => env.LADDER.getByName("ladder");

async function rollOver() {
  await ladder().catchUp();
  await runDueAlarms(ladder());
}

/** Signs players up across three shards. */
async function enrol(names) {
  const cast = [];
  for (const [index, name] of names.entries()) {
    const guest = await signUp(CONTINENTS[index % 3]);
    cast.push({ ...guest, name, shard: (index % 3) + 1, hash: await hashOf(guest.token) });
  }
  return cast;
}

/** Does something for each player inside their shard, and gives the results by name. */
async function forEach(cast, work) {
  const parts = [1, 2, 3].map((number) =>
    runInDurableObject(shardObject(number), (shard) =>
      cast.filter((each) => each.shard === number).map((each) => [each.name, work(shard, each)]),
    ),
  );
  return Object.fromEntries((await Promise.all(parts)).flat());
}

/** Scores go straight to the shards, since few of them could be made with one deal. */
function record(cast, day, scoresOf) {
  return forEach(cast, (shard, { name, hash }) => {
    for (const score of scoresOf(name)) {
      const id = crypto.randomUUID();
      shard.recordAttempt(hash, { game: "decks", day: date(day), id, score, log: "", words: [] });
    }
  });
}

async function standings(cast, day) {
  const all = Object.entries(
    await forEach(cast, (shard, { hash }) => shard.profile(hash).standing),
  );
  const placed = all.filter(([, { division }]) => division);
  const players = placed.map(([name, { rating, division }]) => [name, [rating, division]]);
  return { day, pool: all[0][1].pool, players: Object.fromEntries(players) };
}

/** Plays the scenario. `midnight` runs after the late attempts, and says if the day is settled. */
async function playScenario(midnight) {
  const cast = await enrol(Object.keys(scenario.scores));
  for (const expected of scenario.standings) {
    const yesterday = expected.day - 1;
    setClock(`${date(yesterday)}T12:00Z`);
    await record(cast, yesterday, (name) => [scenario.scores[name][yesterday] ?? []].flat());
    setClock(`${date(expected.day)}T00:30Z`);
    const late = scenario.late.filter(([, day]) => day === yesterday);
    await record(cast, yesterday, (name) =>
      late.filter(([who]) => who === name).map(([, , score]) => score),
    );
    if (await midnight(expected.day)) expect(await standings(cast, expected.day)).toEqual(expected);
  }
}

test("a scenario with late attempts holds through midnights that are doubled, interrupted and missed", async () => {
  await playScenario(async (day) => {
    if ([7, 8, 9].includes(day % 20)) return false;
    if (day % 20 === 13) await Promise.all([rollOver(), rollOver()]);
    // One fails a shard as it rates, and the other as it places, after the rest have.
    const table = { 15: "midnight_passes", 18: "ladder" }[day % 20];
    if (table) {
      const mend = await breakTable(2, table);
      await rollOver();
      await mend();
      await evict();
    }
    await rollOver();
    return true;
  });
}, 120_000);

/** Three players with five days each: an Explorer, a Challenger and an Expert from day 5. */
async function playPlacementDays() {
  const cast = await enrol([100, 200, 300]);
  for (let day = 0; day < 5; day++) {
    setClock(`${date(day)}T12:00Z`);
    await record(cast, day, (name) => [name]);
  }
  await startDay(date(5));
  return cast;
}

async function division(player, day, name) {
  passSeconds(10);
  const { entries, players } = await read(player, `/daily/decks/${date(day)}/divisions/${name}`);
  expect(players).toBe(entries.length);
  return entries.map(({ score }) => score);
}

test("cron places players, and files an attempt that beat it under the right division", async () => {
  const [low, , high] = await playPlacementDays();
  await submit(high, GAME[57], { day: date(5) });
  expect((await read(high, "/me")).standing).toMatchObject({ placementDays: 5, division: null });
  await runCron();
  expect(await division({}, 5, "expert")).toEqual([57]);
  expect((await read(low, `/daily/decks/${date(5)}/divisions/expert`)).own).toBeNull();
  expect((await read(high, "/me")).standing).toMatchObject({
    ...{ rating: 300, division: "expert", pool: 3 },
    up: { percentile: 97, rating: null },
    down: { percentile: 73, rating: 200.1 },
    lastMove: { day: date(5), from: null, to: "expert" },
  });
});

test("an attempt today never moves today's division, and a late one stays in its own day's", async () => {
  const [low] = await playPlacementDays();
  for (const day of [5, 6]) {
    if (day > 5) await startDay(date(day));
    await rollOver();
    const before = (await read(low, "/me")).standing;
    await record([low], day, () => [day === 5 ? 900 : 57]);
    await rollOver();
    expect((await read(low, "/me")).standing).toEqual(before);
    expect(before).toMatchObject({ division: "explorer", checks: day - 5 });
  }
  setClock(`${date(7)}T00:30Z`);
  await dealKnownCards(date(7));
  await rollOver();
  await submit(low, GAME[554], { day: date(6) });
  await submit(low, GAME[474], { day: date(7) });
  expect([await division({}, 6, "explorer"), await division({}, 7, "challenger")]).toEqual([
    [554],
    [474],
  ]);
});

test("a shard with more players than one chunk is rated and placed whole", async () => {
  const [first] = await playPlacementDays();
  await runInDurableObject(shardObject(1), (_, { storage: { sql } }) => {
    const copies = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)";
    sql.exec(`${copies} INSERT INTO attempts (player, game, day, id, number, score, ranked, received_at)
      SELECT 'copy' || i, game, day, id, number, score, ranked, received_at FROM n, attempts`);
    sql.exec(
      `${copies} INSERT INTO players (id, name, created_at) SELECT 'copy' || i, '', 0 FROM n`,
    );
  });
  await rollOver();
  expect((await read(first, "/me")).standing.pool).toBe(1203);
  const placed = await runInDurableObject(shardObject(1), (_, { storage }) => {
    return storage.sql.exec("SELECT count(division) AS n FROM standings").one().n;
  });
  expect(placed).toBe(1201);
});
