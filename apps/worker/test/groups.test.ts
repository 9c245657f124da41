import { beforeEach, describe, expect, test } from "vitest";
import {
  as,
  befriend,
  breakTable,
  contentsOf,
  dealKnownCards,
  foundLeague,
  GAME,
  giveUp,
  join,
  lastPart,
  read,
  recover,
  shardObject,
  signUp,
  signUpAccount,
  startDay,
  submit,
} from "./play.ts";
import { passSeconds, TODAY, TOMORROW, watchObjects } from "./world.ts";

const NEXT_MONDAY = "2090-03-20";

let ann;
let bob;
let cat;
let league;
beforeEach(async () => {
  await dealKnownCards();
  [ann, bob, cat] = [await signUp("EU"), await signUp("NA"), await signUp("EU")];
  league = await foundLeague(ann, bob, cat);
});

const id = ({ player }) => player.id;
const groupsOf = async (player) => (await read(player, "/me/home")).groups;
const react = (from, to, reaction) =>
  as(from, "PUT", `/daily/decks/${TODAY}/reactions/${id(to)}`, { reaction });
const reactionsTo = async (target, seenBy = cat) =>
  (await read(seenBy, `/daily/decks/${TODAY}/groups`)).groups[0].rows.find(
    (row) => id(row) === id(target),
  ).reactions;

describe("Home's answer", () => {
  test("has the player's own day, and each group's day and week", async () => {
    await befriend(ann, bob);
    await submit(ann, GAME[554]);
    await startDay(TOMORROW);
    for (const score of [57, 474]) await submit(bob, GAME[score], { day: TOMORROW });
    await submit(cat, GAME[57], { day: TOMORROW });
    await giveUp(ann, { day: TOMORROW });

    const { today, connections, groups } = await read(ann, "/me/home");
    expect(today.decks).toMatchObject({ day: TOMORROW, attempts: 0, best: null, gaveUp: true });
    expect(connections).toEqual({ friends: 1, leagues: 1 });
    expect(groups.map((group) => group.league?.id)).toEqual([league.id, undefined]);
    expect(groups[0].rows).toMatchObject([
      { player: bob.player, rank: 1, score: 474, attempts: 2, firstTry: false, friend: true },
      { player: cat.player, rank: 2, score: 57, attempts: 1, firstTry: true, friend: false },
      { player: ann.player, rank: null, score: null, week: { rank: 1, total: 554 } },
    ]);
    expect(groups[1].rows.map(id)).toEqual([bob, ann].map(id));
  });

  test("is one call for a player with no groups, and else one more for each league and shard", async () => {
    await befriend(ann, bob);
    const alone = await signUp();
    const reached = watchObjects();
    await read(alone, "/me/home");
    expect(reached.splice(0)).toEqual(["DIRECTORY directory", "SHARDS 1"]);
    await read(ann, "/me/home");
    expect(reached).toEqual(["SHARDS 1", `LEAGUES ${league.id}`, "SHARDS 1", "SHARDS 2"]);
  });

  test("has the top four and the caller, in the two newest leagues, with reactions counted", async () => {
    const others = await Promise.all(Array.from({ length: 6 }, () => signUp()));
    const leagues = [];
    for (const members of [[], others]) {
      passSeconds(1);
      leagues.push(await foundLeague(ann, ...members));
    }
    await submit(ann, GAME[57]);
    for (const other of others) {
      await submit(other, GAME[474]);
      await react(other, ann, "clap");
    }
    const groups = await groupsOf(ann);
    expect(groups.map((group) => group.league.id)).toEqual(leagues.map((one) => one.id));
    expect(groups[1]).toMatchObject({ players: 7, played: 7, rows: { length: 5 } });
    expect(groups[1].rows[4]).toMatchObject({
      ...{ you: true, rank: 7, received: { clap: 6 }, reactions: { length: 2 } },
      week: { rank: 7, lead: 57 - 474 },
    });
    const whole = await read(ann, `/daily/decks/${TODAY}/groups?among=leagues/${leagues[1].id}`);
    expect(whole.groups.map(({ rows }) => rows.length)).toEqual([7]);
  });

  test("compares first tries with first tries, in a league that scores them", async () => {
    const scoring = { attempt: "first", days: 7 };
    passSeconds(1);
    await join(bob, (await as(ann, "POST", "/leagues", { name: "Purists", scoring })).body);
    for (const score of [57, 554]) await submit(ann, GAME[score]);
    await submit(bob, GAME[474]);
    const own = (await groupsOf(ann)).map(({ rows }) => rows.find(({ you }) => you));
    expect(own.map(({ rank, week }) => [rank, week.lead])).toEqual([
      [1, 554 - 474],
      [2, 57 - 474],
    ]);
  });

  test("says whether a first friend could arrive", async () => {
    expect((await read(ann, "/me/home")).hasInvite).toBe(false);
    await read(ann, "/friends");
    expect((await read(ann, "/me/home")).hasInvite).toBe(true);
  });

  test("still says who the player is while a member's shard is broken", async () => {
    await breakTable(2, "attempts");
    expect(await read(ann, "/me/home")).toMatchObject({ player: ann.player, groups: null });
  });

  test("names last week's winner, and follows a league's own scoring", async () => {
    await as(ann, "PATCH", `/leagues/${league.id}`, { scoring: { attempt: "first", days: 7 } });
    await submit(bob, GAME[474]);
    await startDay(NEXT_MONDAY);
    for (const score of [57, 554]) await submit(cat, GAME[score], { day: NEXT_MONDAY });
    const [{ lastWinners, rows }] = await groupsOf(ann);
    expect(lastWinners).toEqual([bob.player]);
    expect(rows[0]).toMatchObject({ player: cat.player, score: 57, attempts: 2 });
  });
});

test("a result's groups say how many first tries were beaten, and keep a closed week whole", async () => {
  await submit(ann, GAME[474]);
  await submit(bob, GAME[554]);
  await submit(await signUp(), GAME[57]);
  passSeconds(10);
  const path = `/daily/decks/${TODAY}/groups`;
  const open = await read(ann, path);
  expect(open.firstTry).toEqual({ beaten: 1, others: 2 });
  await startDay(NEXT_MONDAY);
  await as(bob, "DELETE", `/leagues/${league.id}/members/${id(bob)}`);
  expect((await read(ann, path)).groups).toEqual(open.groups);
});

describe("a reaction", () => {
  beforeEach(() => submit(bob, GAME[474]));

  test("is one of a fixed few, replaces the last, and can be taken back", async () => {
    expect((await react(ann, bob, "nice one")).body.code).toBe("malformed");
    for (const reaction of ["clap", "fire", "fire"]) await react(ann, bob, reaction);
    expect(await reactionsTo(bob)).toEqual([
      { by: id(ann), name: ann.player.name, reaction: "fire" },
    ]);
    expect((await read(ann, "/me/export")).reactions).toEqual([
      { game: "decks", day: TODAY, target: id(bob), reaction: "fire" },
    ]);
    await react(ann, bob, null);
    expect(await reactionsTo(bob)).toEqual([]);
  });

  test("needs a score, and one that is a friend's or a fellow member's", async () => {
    const stranger = await signUp();
    const refused = [react(ann, cat, "wow"), react(bob, bob, "wow"), react(stranger, bob, "wow")];
    expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([404, 404, 404]);
    await befriend(bob, stranger);
    expect((await react(stranger, bob, "wow")).status).toBe(204);
    expect(await reactionsTo(bob), "it is seen only where its giver is").toEqual([]);
    expect((await groupsOf(bob))[1].rows[0].reactions).toHaveLength(1);
  });

  test("follows both players through their merges, and stays one", async () => {
    await react(ann, bob, "clap");
    const [annsAccount, bobsAccount] = [await signUpAccount("NA"), await signUpAccount("EU")];
    await recover(annsAccount, ann);
    const between = await signUp();
    const code = lastPart((await as(between, "POST", "/me/device-link")).body.url);
    await as(bob, "POST", "/sessions/device", { code });
    await recover(bobsAccount, between);
    expect(await reactionsTo(bobsAccount)).toMatchObject([
      { by: id(annsAccount), reaction: "clap" },
    ]);
    await react(annsAccount, bobsAccount, "wow");
    expect(await reactionsTo(bobsAccount)).toMatchObject([
      { by: id(annsAccount), reaction: "wow" },
    ]);
  });

  test.for(["giver", "target"])("is erased when its %s is deleted", async (who) => {
    await react(ann, bob, "clap");
    await as(ann, "DELETE", `/leagues/${league.id}/members/${id(ann)}`);
    expect((await contentsOf(shardObject(1))).reactions).toContain("clap");
    await as(who === "giver" ? ann : bob, "DELETE", "/me");
    expect((await contentsOf(shardObject(1))).reactions).toBe("[]");
  });
});

test("two friends' record counts the days that both completed, by best score", async () => {
  await befriend(ann, bob);
  const days = { [TODAY]: [554, 474], [TOMORROW]: [57, 57], "2090-03-16": [57] };
  for (const [day, scores] of Object.entries(days)) {
    if (day !== TODAY) await startDay(day);
    for (const [i, score] of scores.entries()) await submit([ann, bob][i], GAME[score], { day });
  }
  const record = (own, other) => read(own, `/friends/${id(other)}/head-to-head`);
  expect(await record(ann, bob)).toEqual({
    decks: { won: 1, lost: 0, drawn: 1 },
    run: { won: 0, lost: 0, drawn: 0 },
    cardwords: { won: 0, lost: 0, drawn: 0 },
  });
  expect((await record(bob, ann)).decks).toEqual({ won: 0, lost: 1, drawn: 1 });
  expect((await record(ann, cat)).code).toBe("not-found");
});
