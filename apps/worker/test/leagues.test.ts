import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { addDays } from "@wordhand/engine";
import { beforeEach, describe, expect, test } from "vitest";
import { hashOf } from "../src/rpc/keys.ts";
import {
  as,
  befriend,
  dealKnownCards,
  foundLeague,
  friendInvite,
  GAME,
  join,
  lastPart,
  read,
  recover,
  shardObject,
  signUp,
  signUpAccount,
  startDay,
  submit,
  withCode,
} from "./play.ts";
import { passSeconds, setClock, TODAY, TOMORROW, watchObjects } from "./world.ts";

const MONDAY = "2090-03-13";
const NEXT_MONDAY = "2090-03-20";

let ann;
let bob;
beforeEach(async () => {
  await dealKnownCards();
  [ann, bob] = [await signUp("EU"), await signUp("NA")];
});

const totals = ({ rows }) =>
  rows.map(({ rank, player, total, wins }) => [rank, player.id, total, wins]);

test("friends are mutual, see each other's day, and part for both", async () => {
  expect((await befriend(ann, bob)).body).toEqual({ player: ann.player, relation: "friend" });
  expect((await befriend(ann, ann)).body.code).toBe("own-invite");
  await submit(bob, GAME[57]);
  await submit(bob, GAME[474]);
  expect(await read(ann, `/daily/decks/${TODAY}/friends`)).toMatchObject({
    entries: [{ rank: 1, player: bob.player, score: 474, attempts: 2, firstTryScore: 57 }],
    waiting: [ann.player],
    own: null,
  });
  await as(bob, "DELETE", `/friends/${ann.player.id}`);
  for (const each of [ann, bob]) expect((await read(each, "/friends")).friends).toEqual([]);
});

test("a player with 200 friends can neither accept nor be accepted", async () => {
  await Promise.all(
    Array.from({ length: 200 }, (_, i) => shardObject(1).addFriend(ann.player.id, `${i}`, "any")),
  );
  expect((await befriend(ann, bob)).body.code).toBe("limit-reached");
  expect((await befriend(bob, ann)).body.code).toBe("limit-reached");
  expect((await read(bob, "/friends")).friends).toEqual([]);
});

test("an invite shows its league or player to a stranger, until it is replaced", async () => {
  const league = await foundLeague(ann);
  const paths = [
    `/league-invites/${lastPart(league.inviteUrl)}`,
    `/friend-invites/${await friendInvite(ann)}`,
  ];
  expect(await read({}, paths[0])).toMatchObject({
    name: "The Office",
    owner: ann.player,
    joined: false,
  });
  expect(await read({}, paths[1])).toEqual({ player: ann.player, relation: "none" });
  const renewed = (await as(ann, "POST", `/leagues/${league.id}/invite`)).body;
  await as(ann, "POST", "/friends/invite");
  for (const path of paths) expect((await as(bob, "POST", path)).status).toBe(404);
  expect((await join(bob, renewed)).body.members).toBe(2);
});

test("a made-up league or invite wakes no league object", async () => {
  const reached = watchObjects();
  await read(ann, `/leagues/1001AAAAAAAAAAAA/weeks/${TODAY}`);
  await read(ann, "/league-invites/1001AAAAAAAAAAAABBBBBBBBBBBB");
  expect(reached.filter((name) => name.startsWith("LEAGUES"))).toEqual([]);
});

test("only the owner changes a league, and ownership passes on when they leave", async () => {
  const cat = await signUp();
  const path = `/leagues/${(await foundLeague(ann, bob, cat)).id}`;
  const remove = async (by, { player }) =>
    (await as(by, "DELETE", `${path}/members/${player.id}`)).status;
  const rename = (by) => as(by, "PATCH", path, { name: "Family" });
  expect([(await rename(bob)).status, await remove(bob, cat)]).toEqual([403, 403]);
  expect((await as(bob, "POST", `${path}/invite`)).status).toBe(403);
  expect([await remove(ann, ann), await remove(bob, cat)]).toEqual([204, 204]);
  const { body } = await rename(bob);
  expect(body).toMatchObject({ name: "Family", owner: bob.player.id, members: 1 });
  expect((await read(cat, `${path}/weeks/${TODAY}`)).code).toBe("not-found");
  await remove(bob, bob);
  expect((await join(cat, body)).status).toBe(404);
});

test("a league holds 100, and a player is in 20", async () => {
  const full = await foundLeague(bob);
  const object = env.LEAGUES.getByName(full.id);
  await Promise.all(
    Array.from({ length: 99 }, (_, i) => object.join(lastPart(full.inviteUrl), `${i}`)),
  );
  expect((await join(ann, full)).body.detail).toMatch(/is full/);
  for (let count = 0; count < 20; count++) expect(await foundLeague(ann)).toHaveProperty("id");
  expect((await foundLeague(ann)).code).toBe("limit-reached");
  expect((await join(ann, await foundLeague(bob))).body.code).toBe("limit-reached");
});

test("a table has each day, a winner once it closes, a tally, and new scoring from next week", async () => {
  const { id } = await foundLeague(ann, bob);
  const table = (week) => read(ann, `/leagues/${id}/weeks/${week}`);
  const playDay = async (day) => {
    for (const [player, score] of [
      [ann, 57],
      [ann, 554],
      [bob, 474],
    ]) {
      await submit(player, GAME[score], { day });
      passSeconds(1);
    }
  };
  await playDay(TODAY);
  await as(ann, "PATCH", `/leagues/${id}`, { scoring: { attempt: "first", days: 5 } });
  const open = await table(TODAY);
  expect(open).toMatchObject({
    week: MONDAY,
    final: false,
    winners: [],
    scoring: { attempt: "best" },
  });
  expect(open.rows[0].days.slice(0, 2)).toEqual([
    null,
    { score: 554, attempts: 2, counted: true, crown: true },
  ]);

  await startDay(NEXT_MONDAY);
  await playDay(NEXT_MONDAY);
  await join(await signUp(), open.league);
  const closed = await table(MONDAY);
  expect(closed.winners).toEqual([ann.player]);
  expect(totals(closed)).toEqual([
    [1, ann.player.id, 554, 1],
    [2, bob.player.id, 474, 0],
  ]);
  const watch = () => read(bob, `/daily/decks/${NEXT_MONDAY}/leagues/${id}/${ann.player.id}`);
  expect((await watch()).code).toBe("not-found");

  await startDay("2090-04-04");
  expect(totals(await table(NEXT_MONDAY)).slice(0, 2)).toEqual([
    [1, bob.player.id, 474, 1],
    [2, ann.player.id, 57, 1],
  ]);
  expect(await watch()).toMatchObject({ score: 57, steps: expect.any(Array) });
  for (const week of ["2090-03-12", "2090-04-10"])
    expect((await table(week)).code).toBe("not-found");
});

test("The League sums each day's best over a week, and shows one's own row at once", async () => {
  const week = (player, day = TODAY) => read(player, `/weeks/${day}/leaderboard`);
  await submit(ann, GAME[57]);
  await submit(ann, GAME[474]);
  await submit(bob, GAME[554]);
  await startDay(TOMORROW);
  expect(await week({})).toMatchObject({ week: MONDAY, players: 2, own: null, final: false });
  await submit(ann, GAME[474], { day: TOMORROW });
  await submit(bob, GAME[554], { day: TODAY });
  expect((await week(ann)).own).toEqual({ rank: 1, player: ann.player, score: 948 });

  await startDay(NEXT_MONDAY);
  expect(await week(bob)).toMatchObject({ final: true, own: { rank: 2, score: 554 } });
  expect((await week(bob, NEXT_MONDAY)).players).toBe(0);
  for (const day of ["2090-03-12", "2090-03-27"])
    expect((await week(bob, day)).code).toBe("not-found");
});

describe.each([
  ["has been read", true],
  ["is unread", false],
])("a closed week that %s", (_, isRead) => {
  test.each([
    [
      "its winner is removed",
      ({ id }) => as(ann, "DELETE", `/leagues/${id}/members/${bob.player.id}`),
    ],
    ["its winner deletes their account", () => as(bob, "DELETE", "/me")],
    ["its winner signs in to an account", async () => recover(await signUpAccount("AS"), bob)],
    ["its winner is merged into its loser", async () => recover(await withCode(ann), bob)],
    [
      "its loser merges in a better guest",
      async (_, better) => recover(await withCode(ann), better),
    ],
    ["a better player joins", (league, better) => join(better, league)],
  ])("stays as it closed when %s", async (_, change) => {
    const league = await foundLeague(ann, bob);
    const better = await signUp("AS");
    for (const [player, score] of [
      [ann, 57],
      [bob, 474],
      [better, 554],
    ])
      await submit(player, GAME[score]);
    await startDay(NEXT_MONDAY);
    const table = () => read(ann, `/leagues/${league.id}/weeks/${MONDAY}`);
    if (isRead) await table();
    expect((await change(league, better)).status).toBeLessThan(300);

    const { rows, winners } = await table();
    expect(totals({ rows }).map((row) => row.slice(0, 3))).toEqual([
      [1, bob.player.id, 474],
      [2, ann.player.id, 57],
    ]);
    expect([winners, rows[0].wins]).toMatchObject([[{ id: bob.player.id }], 1]);
    const { entries } = await read(ann, `/daily/decks/${TODAY}/leagues/${league.id}`);
    expect(entries.map(({ score }) => score)).toEqual([474, 57]);
  });
});

test("a league that nobody has read for 60 weeks gives its whole tally at once", async () => {
  const { id } = await foundLeague(ann);
  const hash = await hashOf(ann.token);
  await runInDurableObject(shardObject(1), (shard) => {
    for (let week = 0; week < 60; week++) {
      const day = addDays(TODAY, 7 * week);
      setClock(`${day}T12:00Z`);
      shard.recordAttempt(hash, { game: "decks", day, id: day, score: 100, log: "", words: [] });
    }
  });
  passSeconds(7 * 86_400);
  expect((await read(ann, `/leagues/${id}/weeks/${TODAY}`)).rows[0].wins).toBe(60);
});

test("a week that a fast clock closed is open again once the clock is right", async () => {
  const { id } = await foundLeague(ann);
  const table = () => read(ann, `/leagues/${id}/weeks/${TODAY}`);
  await submit(ann, GAME[57]);
  setClock("2091-03-14T12:00Z");
  expect((await table()).final).toBe(true);
  setClock(`${TODAY}T13:00Z`);
  await submit(ann, GAME[474]);
  expect(await table()).toMatchObject({
    final: false,
    winners: [],
    rows: [{ total: 474, wins: 0 }],
  });
});

test("creating a league again with the same request id gives the same league, to its founder alone", async () => {
  const json = { name: "Family", requestId: crypto.randomUUID() };
  const create = async (player) => (await as(player, "POST", "/leagues", json)).body;
  const league = await create(ann);
  expect(await create(ann)).toEqual(league);
  expect((await read(ann, "/leagues")).leagues).toEqual([league]);
  expect((await create(await signUp("EU"))).id).not.toBe(league.id);
});

test("a removal in the hour before last week closes leaves that week as it was", async () => {
  const { id } = await foundLeague(ann, bob);
  await submit(ann, GAME[57]);
  await submit(bob, GAME[474]);
  setClock(`${NEXT_MONDAY}T00:30Z`);
  await as(ann, "DELETE", `/leagues/${id}/members/${bob.player.id}`);
  const table = (week) => read(ann, `/leagues/${id}/weeks/${week}`);
  expect((await table(MONDAY)).rows).toHaveLength(2);
  setClock("2090-04-04T12:00Z");
  expect((await table(MONDAY)).winners).toEqual([bob.player]);
  expect((await table(NEXT_MONDAY)).rows.map(({ player }) => player)).toEqual([ann.player]);
});

test("a removed member stays out, even after signing in, until the owner lets them back", async () => {
  const cat = await signUp();
  const league = await foundLeague(ann, bob, cat);
  const path = `/leagues/${league.id}`;
  await as(ann, "DELETE", `${path}/members/${bob.player.id}`);
  expect((await join(bob, league)).body).toMatchObject({ code: "forbidden" });
  const account = await signUpAccount();
  await recover(account, bob);
  expect((await join(account, league)).status).toBe(403);
  expect(await read(account, "/leagues")).toEqual({ leagues: [] });
  expect((await read(account, `/league-invites/${lastPart(league.inviteUrl)}`)).removed).toBe(true);

  const removed = async (player) => (await read(player, `${path}/weeks/${TODAY}`)).removed;
  expect([await removed(ann), await removed(cat)]).toMatchObject([[{ id: bob.player.id }], []]);
  expect((await as(cat, "DELETE", `${path}/removed/${bob.player.id}`)).status).toBe(403);
  await as(ann, "DELETE", `${path}/removed/${bob.player.id}`);
  expect((await join(account, league)).body.members).toBe(3);
});

test("a removed account does not get back as a new guest who signs in, but a leaver may return", async () => {
  const account = await withCode(bob);
  const [guest, leaver] = [await signUp(), await signUp()];
  const league = await foundLeague(ann, account, guest, leaver);
  await as(ann, "DELETE", `/leagues/${league.id}/members/${bob.player.id}`);
  await recover(account, guest);
  await as(leaver, "DELETE", `/leagues/${league.id}/members/${leaver.player.id}`);
  expect((await join(leaver, league)).body.members).toBe(2);
});

test("two players called Sam are told apart, the same way in each of a league's tables", async () => {
  for (const player of [ann, bob]) await as(player, "PATCH", "/me", { name: "Sam" });
  const { id } = await foundLeague(ann, bob);
  await submit(bob, GAME[57]);
  const lists = [
    (await read(ann, `/leagues/${id}/weeks/${TODAY}`)).rows,
    (await read(bob, "/me/home")).groups[0].rows,
  ];
  for (const rows of lists)
    expect(rows.map(({ player }) => player.name)).toEqual(["Sam (2)", "Sam"]);
  const { lines } = await read(ann, `/boards/decks/${TODAY}?among=leagues/${id}`);
  expect(lines[0].named[0].player.name).toBe("Sam (2)");
});
