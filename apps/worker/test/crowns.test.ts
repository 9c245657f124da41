import { runInDurableObject } from "cloudflare:test";
import { addDays, closeOf, seededRandom } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { beforeEach, expect, test } from "vitest";
import { SCHEMA } from "../src/objects/player-shard/schema.ts";
import { migrate } from "../src/platform/sql.ts";
import {
  as,
  attemptsOf,
  dealKnownCards,
  foundLeague,
  GAME,
  join,
  market,
  read,
  recover,
  round,
  shardObject,
  signUp,
  startDay,
  submit,
  withCode,
} from "./play.ts";
import { passSeconds, setClock, TODAY } from "./world.ts";

const NEXT_MONDAY = "2090-03-20";
const [CROWNED, PLAIN] = [GAME[474], GAME[57]];
const LONG_TOO_LATE = [...PLAIN.slice(0, 2), round("EXPLICIT FURS OVA"), market(), PLAIN[0]];

beforeEach(() => dealKnownCards());

const weekOf = (player, { id }, day = TODAY) => read(player, `/leagues/${id}/weeks/${day}`);
const leave = (player, { id }) =>
  as(player, "DELETE", `/leagues/${id}/members/${player.player.id}`);

/** Each player wins the crown on each of some days from today. */
async function crownDays(count, ...players) {
  for (let n = 0; n < count; n++) {
    if (n > 0) await startDay(addDays(TODAY, n));
    for (const player of players) await submit(player, CROWNED, { day: addDays(TODAY, n) });
  }
}

test("a long word in round 1 of any ranked attempt wins that day's one crown", async () => {
  const [ann, bob] = [await signUp(), await signUp("NA")];
  const league = await foundLeague(ann, bob);
  for (const moves of [PLAIN, CROWNED, GAME[554]]) await submit(ann, moves);
  expect((await submit(bob, LONG_TOO_LATE)).body).not.toHaveProperty("crown");
  const [{ rows, crowns }] = (await read(bob, "/me/home")).groups;
  expect(rows.map(({ crown }) => crown)).toEqual([true, undefined]);
  expect(crowns).toEqual({ won: 1, goal: 6, met: false });
  expect(await read(ann, "/me/stats/decks")).toMatchObject({ crowns: 1, days: [{ crown: true }] });

  setClock(closeOf(TODAY));
  expect((await submit(bob, CROWNED)).body).toMatchObject({ crown: true, ranked: false });
  expect((await weekOf(bob, league)).crowns.won).toBe(1);
});

test.for([
  ["someone joins", async ({ league }) => join(await signUp(), league), { won: 6, goal: 9 }],
  ["its best hunter leaves", ({ bob, league }) => leave(bob, league), { won: 2, goal: 3 }],
  ["its best hunter is deleted", ({ bob }) => as(bob, "DELETE", "/me"), { won: 2, goal: 3 }],
])("a goal that nobody saw met stays met when %s", async ([, change, after]) => {
  const [ann, bob] = [await signUp(), await signUp("NA")];
  const league = await foundLeague(ann, bob);
  await crownDays(2, ann, bob);
  for (const day of [addDays(TODAY, 2), addDays(TODAY, 3)]) {
    await startDay(day);
    await submit(bob, CROWNED, { day });
  }
  await change({ bob, league });
  const met = { crowns: { ...after, met: true }, weeksMet: 1 };
  expect(await weekOf(ann, league)).toMatchObject({ ...met, final: false });
  await startDay(NEXT_MONDAY);
  expect(await weekOf(ann, league)).toMatchObject({ ...met, final: true });
  expect(await weekOf(ann, league, NEXT_MONDAY)).toMatchObject({
    crowns: { met: false },
    weeksMet: 1,
  });
});

test("a guest who merges into a fellow member does not meet the goal by being counted twice", async () => {
  const [guest, account, cat] = [
    await signUp(),
    await withCode(await signUp("NA")),
    await signUp(),
  ];
  const league = await foundLeague(account, guest, cat);
  await crownDays(5, guest);
  await recover(account, guest);
  expect((await weekOf(cat, league)).crowns).toEqual({ won: 5, goal: 6, met: false });
});

test("a league's crowns equal a recount through joins, merges and leavings, and its close ends all change", async () => {
  const owner = await withCode(await signUp());
  const league = await foundLeague(owner);
  let people = [owner];
  const members = new Set(people);
  const days = [TODAY];
  let wasMet = false;

  async function recount() {
    const played = [...members].flatMap((member) => days.map((day) => attemptsOf(member, day)));
    const isCrowned = ({ ranked, moves }) => ranked && moves[0].words.some((w) => w.length >= 8);
    const won = (await Promise.all(played)).filter((day) => day.some(isCrowned)).length;
    wasMet ||= won >= 3 * members.size;
    return { won, goal: 3 * members.size, met: wasMet };
  }
  const STEPS = {
    crown: (who) => submit(who, CROWNED, { day: days.at(-1) }),
    plain: (who) => submit(who, PLAIN, { day: days.at(-1) }),
    arrive: async () => people.push(await signUp(people.length % 2 ? "NA" : "EU")),
    join: (who) => join(who, league).then(() => members.add(who)),
    leave: (who) => who !== owner && members.delete(who) && leave(who, league),
    async merge(who) {
      if (who === owner) return;
      owner.code = (await recover(owner, who)).body.recoveryCode;
      members.delete(who);
      people = people.filter((other) => other !== who);
    },
  };
  const kinds = ["crown", "crown", "crown", "plain", "arrive", "join", "join", "leave", "merge"];
  const random = seededRandom(7);
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  for (const _ of [1, 2, 3]) await STEPS.arrive();
  for (let index = 0; index < 48; index++) {
    const kind = oneOf(kinds);
    if (index > 0 && index % 10 === 0) {
      days.push(addDays(days.at(-1), 1));
      await startDay(days.at(-1));
    }
    passSeconds(1);
    await STEPS[kind](oneOf(people));
    expect((await weekOf(owner, league)).crowns, `${index} ${kind}`).toEqual(await recount());
  }

  const last = await recount();
  expect(last.won).toBeGreaterThan(2);
  await startDay("2090-03-19");
  const late = await signUp();
  await submit(late, CROWNED, { day: "2090-03-19" });
  await startDay(NEXT_MONDAY);
  await join(await signUp(), league);
  await STEPS.merge(late);
  expect(await weekOf(owner, league)).toMatchObject({ final: true, crowns: last });
});

test("a week that closed before there were crowns has none, whenever it is first read", async () => {
  const ann = await signUp();
  const league = await foundLeague(ann);
  await crownDays(3, ann);
  await startDay(NEXT_MONDAY);
  await submit(ann, CROWNED, { day: NEXT_MONDAY });
  await runInDurableObject(shardObject(1), (_, { storage }) => {
    storage.sql.exec("INSERT INTO crowns_began VALUES (1, NULL)");
  });
  await shardObject(1).upkeep();
  await startDay("2090-03-27");
  const before = await weekOf(ann, league);
  expect(before).toMatchObject({ crowns: { won: 0, goal: 0, met: false }, weeksMet: 0 });
  expect(JSON.stringify(before.rows)).not.toContain("crown");
  expect((await weekOf(ann, league, NEXT_MONDAY)).crowns).toEqual({ won: 1, goal: 3, met: false });
});

test("stored games get their crowns, wherever their logs were kept", async () => {
  await runInDurableObject(shardObject(1), async (_, { storage }) => {
    await storage.deleteAll();
    migrate(storage, SCHEMA.slice(0, 6));
    const { sql } = storage;
    sql.exec("INSERT INTO players (id, name, created_at) VALUES ('ann', 'Ann', 0)");
    for (const [name, moves] of Object.entries({ CROWNED, PLAIN, LONG_TOO_LATE })) {
      const log = GAMES.decks.pack(moves);
      const add = `INSERT INTO attempts (player, game, day, id, number, score, ranked, received_at, log)
        VALUES ('ann', 'decks', ?, ?, 1, 1, 1, 0, ?)`;
      sql.exec(add, TODAY, `new ${name}`, log);
      sql.exec(add, TODAY, `old ${name}`, null);
      sql.exec("INSERT INTO move_logs VALUES ('ann', 'decks', ?, ?, ?)", TODAY, `old ${name}`, log);
    }
    migrate(storage, SCHEMA);
    const crowned = sql.exec("SELECT id FROM attempts WHERE crown").toArray();
    expect(crowned).toEqual([{ id: "new CROWNED" }, { id: "old CROWNED" }]);
    expect(sql.exec("SELECT at FROM crowns_began").toArray()).toEqual([{ at: null }]);
  });
});
