import { runInDurableObject } from "cloudflare:test";
import { closeOf, startOf } from "@wordhand/engine";
import cardwords from "@wordhand/engine/examples/cardwords.json";
import { GAMES } from "@wordhand/engine/games";
import { addWeeks, weekOf } from "@wordhand/engine/leagues";
import { beforeEach, expect, test } from "vitest";
import { SCHEMA } from "../src/objects/player-shard/schema.ts";
import { migrate } from "../src/platform/sql.ts";
import {
  as,
  begin,
  dealKnownCards,
  foundLeague,
  GAME,
  giveUp,
  lastPart,
  read,
  recover,
  settledBoard,
  shardObject,
  signUp,
  signUpAccount,
  startDay,
  submit,
} from "./play.ts";
import { api, OPERATOR, passSeconds, setClock, TODAY, TOMORROW } from "./world.ts";

const DAY = `/daily/decks/${TODAY}`;

let ann;
let bob;
beforeEach(async () => {
  await dealKnownCards();
  [ann, bob] = [await signUpAccount("EU"), await signUp("NA")];
});

async function firstTries(path = DAY) {
  passSeconds(10);
  const { entries, players } = await read({}, `${path}/first-tries`);
  expect(players).toBe(entries.length);
  return entries.map(({ player, score }) => [player.id, score]);
}

const entry = ({ player }, score) => [player.id, score];
/** Gives up, or plays the game with that score, a second after whatever came before. */
function act(player, what, options) {
  passSeconds(1);
  return what === "gives up" ? giveUp(player, options) : submit(player, GAME[what], options);
}

test("the first attempt to arrive is the first try, whatever follows", async () => {
  const first = (await act(ann, 57)).body;
  const second = (await act(ann, 554)).body;
  expect((await act(ann, "gives up")).status).toBe(204);
  await act(bob, 474);
  const again = (await act(ann, 57, { id: first.id })).body;
  expect([first, second, again].map(({ firstTry }) => firstTry)).toEqual([true, false, true]);
  expect(await firstTries()).toEqual([entry(bob, 474), entry(ann, 57)]);
  expect(await read(ann, `${DAY}/attempts`)).toMatchObject({
    attempts: [{ firstTry: true }, { firstTry: false }],
    gaveUp: false,
  });
});

test("a game begun on one device is the first try, finished or not, whatever another plays", async () => {
  const id = await begin(ann);
  passSeconds(1);
  const second = await begin(ann);
  expect((await act(ann, 554, { id: second })).body.firstTry).toBe(false);
  expect(await firstTries()).toEqual([]);
  expect((await read(ann, "/me")).today.decks).toMatchObject({ firstTryId: id, gaveUp: false });

  await begin(ann, { id });
  await act(ann, "gives up");
  expect((await act(ann, 57, { id })).body).toMatchObject({ firstTry: true, best: 554 });
  await act(ann, "gives up", { id });
  expect(await firstTries()).toEqual([entry(ann, 57)]);
  const span = { game: "decks", span: [TODAY, TODAY] };
  const [{ played }] = await shardObject(1).scorecards([ann.player.id], span);
  expect(played).toMatchObject([{ first: 57, best: 554 }]);
});

test("a game begun after an attempt, or after the close, is no first try", async () => {
  const { id } = (await act(ann, 57)).body;
  await begin(ann);
  setClock(closeOf(TODAY));
  await begin(bob);
  const told = await Promise.all([ann, bob].map((player) => read(player, `${DAY}/attempts`)));
  expect(told.map(({ firstTryId }) => firstTryId)).toEqual([id, null]);
});

test("a begun game that is then given up has no first-try score", async () => {
  const id = await begin(ann);
  await act(ann, "gives up", { id });
  expect((await act(ann, 554, { id })).body.firstTry).toBe(false);
});

test("a guest's game, begun first, is the account's first try when it is finished after a merge", async () => {
  const id = await begin(bob);
  await act(ann, 554);
  await recover(ann, bob);
  expect(await firstTries()).toEqual([]);
  await act(ann, 57, { id });
  expect(await firstTries()).toEqual([entry(ann, 57)]);
  expect((await read(ann, "/me/export")).begun).toMatchObject([{ day: TODAY, id }]);
});

test("a give-up, however often it is sent, costs the first-try score and no attempt", async () => {
  const id = crypto.randomUUID();
  for (const options of [{ id }, { id }, {}])
    expect((await act(ann, "gives up", options)).status).toBe(204);
  expect(await read(ann, `${DAY}/attempts`)).toEqual({
    attempts: [],
    firstTryId: id,
    gaveUp: true,
  });
  expect((await act(ann, 554)).body).toMatchObject({ firstTry: false, ranked: true });
  expect(await firstTries()).toEqual([]);
  expect((await settledBoard()).players).toBe(1);
  expect((await read(ann, "/me/export")).givenUp).toMatchObject([{ game: "decks", day: TODAY }]);
});

test("a give-up belongs to its own game and day, and needs a player and a dealt day", async () => {
  await dealKnownCards(TODAY, cardwords);
  await act(ann, "gives up");
  const path = `/daily/cardwords/${TODAY}`;
  const { moves } = cardwords;
  const { score } = (await as(ann, "PUT", `${path}/attempts/${crypto.randomUUID()}`, { moves }))
    .body;
  expect(await firstTries(path)).toEqual([entry(ann, score)]);
  const refused = [giveUp({}), giveUp(ann, { day: TOMORROW }), giveUp(ann, { id: "x" })];
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([401, 404, 400]);
  await startDay(TOMORROW);
  expect((await act(ann, 57, { day: TOMORROW })).body.firstTry).toBe(true);
});

test("a give-up on one device is the first try on the other, even if the clock then steps back", async () => {
  const code = lastPart((await as(ann, "POST", "/me/device-link")).body.url);
  const phone = (await api("POST", "/sessions/device", { json: { code } })).body;
  await act(phone, "gives up");
  await act(bob, 57);
  passSeconds(-600);
  await act(ann, 554);
  await act(bob, 554);
  passSeconds(600);
  expect(await firstTries()).toEqual([entry(bob, 57)]);
});

test.each([
  ["guest", 57, 554, 57],
  ["account", 57, 554, 57],
  ["guest", "gives up", 554, null],
  ["account", "gives up", 554, null],
  ["guest", 474, "gives up", 474],
  ["account", 474, "gives up", 474],
])("in a merge the earlier first try stands: the %s's %s, before %s", async (who, ...games) => {
  const [earlier, later, expected] = games;
  const [first, second] = who === "guest" ? [bob, ann] : [ann, bob];
  await act(first, earlier);
  await act(second, later);
  await recover(ann, bob);
  expect(await firstTries()).toEqual(expected ? [entry(ann, expected)] : []);
});

test("a merged guest's queued give-up reaches the account", async () => {
  await recover(ann, bob);
  expect((await act(bob, "gives up")).status).toBe(204);
  await act(bob, 554);
  expect(await firstTries()).toEqual([]);
});

test("after the close nothing changes the board, and its games can be watched", async () => {
  const late = await signUp("AS");
  await act(bob, 57);
  await act(ann, 474);
  await act(ann, 554);
  setClock(closeOf(TODAY));
  expect((await act(late, 554)).body).toMatchObject({ ranked: false, firstTry: false });
  await act(late, "gives up");
  await recover(ann, bob);
  expect(await firstTries()).toEqual([entry(ann, 474), entry(bob, 57)]);
  expect((await read({}, `${DAY}/first-tries`)).final).toBe(true);
  expect((await read({}, `${DAY}/first-tries/${ann.player.id}`)).score).toBe(474);
  expect((await read(late, `${DAY}/attempts`)).gaveUp).toBe(false);
});

test("a mini-league that scores first attempts has no score for a give-up", async () => {
  const league = await foundLeague(ann, bob);
  await as(ann, "PATCH", `/leagues/${league.id}`, { scoring: { attempt: "first", days: 7 } });
  const day = addWeeks(weekOf(TODAY), 1);
  await startDay(day);
  await act(ann, "gives up", { day });
  for (const [player, score] of [
    [ann, 554],
    [bob, 57],
    [bob, 474],
  ])
    await act(player, score, { day });
  const totals = async () =>
    (await read(ann, `/leagues/${league.id}/weeks/${day}`)).rows.map((row) =>
      entry(row, row.total),
    );
  expect(await totals()).toEqual([entry(bob, 57), entry(ann, 0)]);
  expect(await read(ann, `/daily/decks/${day}/leagues/${league.id}`)).toMatchObject({
    entries: [{ score: 57 }],
    waiting: [ann.player],
  });
  await startDay(addWeeks(day, 1));
  expect(await totals()).toEqual([entry(bob, 57), entry(ann, 0)]);
});

test("a hidden player is off the board until shown again", async () => {
  const hide = (hidden) =>
    as(OPERATOR, "PUT", "/operator/hidden", { players: [bob.player.id], hidden });
  await hide(true);
  await act(bob, 554);
  await act(ann, 57);
  expect(await firstTries()).toEqual([entry(ann, 57)]);
  await hide(false);
  expect(await firstTries()).toEqual([entry(bob, 554), entry(ann, 57)]);
});

test("a board shows each score once, with its count and three names", async () => {
  for (const continent of ["EU", "NA", "AS", "NA", "EU"]) await act(await signUp(continent), 554);
  await act(ann, 57);
  const { groups, entries } = await settledBoard();
  expect(groups).toEqual([
    { rank: 1, score: 554, players: 5, named: entries.slice(0, 3).map(({ player }) => player) },
    { rank: 6, score: 57, players: 1, named: [ann.player] },
  ]);
});

test("a day stored by release 0.1.0 gets its first tries from its attempts, as of its close", async () => {
  const at = startOf(TODAY);
  const log = GAMES.decks.pack(GAME[57]);
  await runInDurableObject(shardObject(1), async (shard, { storage }) => {
    await storage.deleteAll();
    migrate(storage, SCHEMA.slice(0, 1));
    const add = (player, hidden, ...attempts) => {
      const { sql } = storage;
      sql.exec(
        "INSERT INTO players (id, name, created_at, hidden) VALUES (?1, ?1, 0, ?)",
        player,
        hidden,
      );
      sql.exec("INSERT INTO day_scores VALUES (?, 'decks', ?, 554, '')", player, TODAY);
      for (const [number, [score, receivedAt, mergedAt = null]] of attempts.entries()) {
        const key = [player, TODAY, String(number)];
        sql.exec("INSERT INTO move_logs VALUES (?, 'decks', ?, ?, ?)", ...key, log);
        sql.exec(
          "INSERT INTO attempts VALUES (?, 'decks', ?, ?, ?, ?, 1, ?, ?, NULL)",
          ...[...key, number, score, receivedAt, mergedAt],
        );
      }
    };
    add("improver", 0, [57, at], [554, at + 1]);
    add("merged late", 0, [554, at + 1], [57, at, closeOf(TODAY)]);
    add("hidden", 1, [554, at]);
    for (let n = 0; n < 300; n++) add(`tied ${n}`, 0, [474, at], [554, at + 1]);
    migrate(storage, SCHEMA);

    const [{ counts }] = storage.sql
      .exec("SELECT counts FROM histograms WHERE game = 'decks-first'")
      .toArray();
    const { histogram, top } = shard.boardPart({ game: "decks-first", day: TODAY }).part;
    expect(histogram).toEqual([
      [554, 1],
      [474, 300],
      [57, 1],
    ]);
    expect(counts.byteLength, "eight bytes for each score that someone has").toBe(3 * 8);
    expect([top[0], top.at(-1)].map(({ player }) => player.name)).toEqual([
      "merged late",
      "improver",
    ]);
    expect(shard.countedAttempt("improver", { game: "decks", day: TODAY }, "first").log).toBe(log);
  });
});
