import { runInDurableObject } from "cloudflare:test";
import { DELETED_NAME } from "@wordhand/engine";
import { beforeEach, expect, test } from "vitest";
import { ROUTES } from "../src/api/contract/index.ts";
import { SUBJECTS } from "../src/objects/player-shard/player-data.ts";
import { SCHEMA } from "../src/objects/player-shard/schema.ts";
import { column, migrate } from "../src/platform/sql.ts";
import { tablesOf } from "../src/platform/tables.ts";
import {
  as,
  befriend,
  contentsOf,
  dealKnownCards,
  foundLeague,
  GAME,
  giveUp,
  lastPart,
  linkTo,
  read,
  recover,
  settledBoard,
  shardObject,
  signUp,
  signUpAccount,
  startDay,
  submit,
  withCode,
} from "./play.ts";
import { api, OPERATOR, passSeconds, TODAY, TOMORROW } from "./world.ts";

let owner;
beforeEach(async () => {
  await dealKnownCards();
  owner = await signUpAccount();
});

const whoIs = async (session) => (await read(session, "/me")).player;
const names = async (day) => (await settledBoard(day)).entries.map(({ player }) => player.name);
const deviceCode = async (player) =>
  lastPart((await as(player, "POST", "/me/device-link")).body.url);
const redeem = (code) => as({}, "POST", "/sessions/device", { code });

test("a device link can be looked at, works once, and expires", async () => {
  const code = await deviceCode(owner);
  expect((await as({}, "POST", "/sessions/device/preview", { code })).body).toEqual(owner.player);
  expect(await whoIs((await redeem(code)).body)).toEqual(owner.player);
  expect((await redeem(code)).body.code).toBe("sign-in-failed");
  const slow = await deviceCode(owner);
  passSeconds(600);
  expect((await redeem(slow)).body.code).toBe("sign-in-failed");
});

test("a device link outlasts a second link and a new recovery code", async () => {
  const codes = [await deviceCode(owner), await deviceCode(owner)];
  await recover(await withCode(owner));
  for (const code of codes) expect((await redeem(code)).status).toBe(201);
});

test("every device of a deleted account is told so, and its token does nothing", async () => {
  const [phone, guest] = [(await redeem(await deviceCode(owner))).body, await signUp("NA")];
  await recover(owner, guest);
  await as(owner, "DELETE", "/me");
  for (const device of [owner, phone, guest]) {
    for (const path of ["/me", "/me/home"])
      expect(await read(device, path)).toEqual({ player: null, deleted: device.player.id });
    for (const { body } of [await submit(device, GAME[57]), await as(device, "DELETE", "/me")])
      expect(body).toMatchObject({ status: 401, detail: "This account has been deleted." });
  }
  const other = await signUpAccount();
  await recover(other, phone);
  expect(await whoIs(other)).toEqual(other.player);
});

test("a guest is offered an account from their third day of play, until they have one", async () => {
  const guest = await signUp();
  const offers = [];
  for (const day of [TODAY, TODAY, TOMORROW, "2090-03-18"]) {
    if (day !== TODAY) await startDay(day);
    await submit(guest, GAME[57], { day });
    offers.push((await read(guest, "/me")).offerAccount);
  }
  offers.push((await read(await withCode(guest), "/me")).offerAccount);
  expect(offers).toEqual([false, false, false, true, false]);
});

test("signing out here ends one session; everywhere ends all, and any device link", async () => {
  const phone = (await redeem(await deviceCode(owner))).body;
  const tablet = (await redeem(await deviceCode(owner))).body;
  const { headers } = await as(phone, "DELETE", "/sessions/current");
  expect(headers.get("Set-Cookie")).toContain("Max-Age=0");
  expect([await whoIs(phone), await whoIs(tablet)]).toEqual([null, owner.player]);

  const code = await deviceCode(owner);
  await as(owner, "DELETE", "/sessions");
  expect([await whoIs(owner), await whoIs(tablet)]).toEqual([null, null]);
  expect([(await redeem(code)).status, (await recover(owner)).status]).toEqual([401, 201]);
});

test("a chosen name is filtered, and reaches closed boards", async () => {
  await submit(owner, GAME[57]);
  await startDay(TOMORROW);
  expect((await as(owner, "PATCH", "/me", { name: "bellend" })).body.code).toBe("bad-name");
  expect((await as(owner, "PATCH", "/me", { name: " Scunthorpe " })).body.name).toBe("Scunthorpe");
  expect(await names(TODAY)).toEqual(["Scunthorpe"]);
});

test("the server knows whether a name was chosen, whatever it looks like", async () => {
  const isChosen = async () => (await read(owner, "/me")).nameChosen;
  expect(await isChosen()).toBe(false);
  await as(owner, "PATCH", "/me", { name: "Cat Jones 2" });
  expect(await isChosen()).toBe(true);
  await as(OPERATOR, "DELETE", `/operator/players/${owner.player.id}/name`);
  expect(await isChosen()).toBe(false);
});

test("a name stored by release 0.2.0 was chosen, unless the server could have made it up", async () => {
  const chosen = await runInDurableObject(shardObject(1), async (_, { storage }) => {
    await storage.deleteAll();
    migrate(storage, SCHEMA.slice(0, 6));
    for (const name of ["Ada", "Cat Jones 2", "Sunny Patel 2", "Plucky Heron 42", "Witty Wren 2"]) {
      storage.sql.exec("INSERT INTO players (id, name, created_at) VALUES (?1, ?1, 0)", name);
    }
    migrate(storage, SCHEMA);
    return column(storage.sql, "SELECT name FROM players WHERE name_chosen");
  });
  expect(chosen).toEqual(["Ada", "Cat Jones 2", "Sunny Patel 2"]);
});

test("a body in capitals is not lowered, as a replay file would be", async () => {
  await as(owner, "PATCH", "/me", { name: "DJ MAX" });
  await as(owner, "PATCH", "/me", { NAME: "DJ MAX" });
  await submit(owner, GAME[57]);
  expect(await names(TODAY)).toEqual(["DJ MAX"]);
});

test("nobody can take the name that stands for a deleted player", async () => {
  const { body } = await as(owner, "PATCH", "/me", { name: DELETED_NAME });
  expect(body).toMatchObject({ code: "bad-name", detail: expect.stringContaining("mistaken") });
});

test("every table of players' rows says what an export, a merge and a deletion do with it", async () => {
  const tables = await runInDurableObject(shardObject(1), (_, { storage }) =>
    tablesOf(storage.sql),
  );
  const personal = tables.flatMap(({ name, types }) => ("player" in types ? name : []));
  expect(
    Object.values(SUBJECTS)
      .flatMap((one) => Object.keys(one.tables))
      .sort(),
  ).toEqual(personal.sort());
});

test("an export holds the play and the people, and no secret", async () => {
  const friend = await signUp("NA");
  await befriend(owner, friend);
  const { id } = await foundLeague(owner);
  await giveUp(owner);
  const link = await linkTo(owner, GAME[554]);
  const data = await read(owner, "/me/export");
  expect(data).toMatchObject({
    player: owner.player,
    friends: [friend.player],
    givenUp: [{ game: "decks", day: TODAY }],
    leagues: [{ id, name: "The Office" }],
    attempts: [
      { day: TODAY, score: 554, moves: GAME[554], shareUrl: expect.stringContaining(link) },
    ],
  });
  expect(ROUTES["GET /me/export"].answers[200].schema.parse(data)).toEqual(data);
  expect(JSON.stringify(data)).not.toContain(owner.token);
});

test("deletion leaves only a nameless score on closed boards, also for merged guests", async () => {
  const [guest, friend] = [await signUp("NA"), await signUp("NA")];
  const links = [await linkTo(owner, GAME[554]), await linkTo(guest, GAME[474])];
  await startDay(TOMORROW);
  await giveUp(guest, { day: TOMORROW });
  const { recoveryCode: code } = (await recover(owner, guest)).body;
  await submit(owner, GAME[57], { day: TOMORROW });
  await befriend(owner, friend);
  await foundLeague(owner, friend);

  expect((await as(owner, "DELETE", "/me")).status).toBe(204);
  expect(await names(TODAY)).toEqual(["Deleted player", "Deleted player"]);
  expect(await settledBoard(TOMORROW)).toMatchObject({ players: 0, entries: [] });
  for (const link of links) expect((await api("GET", `/shares/${link}`)).status).toBe(404);
  expect([await whoIs(owner), (await recover({ code })).status]).toEqual([null, 401]);
  expect((await submit(guest, GAME[57], { day: TOMORROW })).status).toBe(401);
  expect((await read(friend, "/leagues")).leagues).toMatchObject([
    { owner: friend.player.id, members: 1 },
  ]);

  const kept = [
    "aliases",
    "day_scores",
    "histograms",
    "midnight_passes",
    "midnight_queue",
    "players",
    "sessions",
  ];
  for (const shard of [1, 2]) {
    for (const [table, rows] of Object.entries(await contentsOf(shardObject(shard)))) {
      for (const { player } of [owner, guest]) {
        expect(rows, table).not.toContain(kept.includes(table) ? player.name : player.id);
      }
    }
  }
});

test("an operator can hide a player from boards, show them again, and reset a name", async () => {
  const other = await signUp();
  await submit(other, GAME[57]);
  await submit(owner, GAME[474]);
  const path = `/operator/players/${owner.player.id}`;
  await as(OPERATOR, "PUT", "/operator/hidden", { players: [owner.player.id], hidden: true });
  await submit(owner, GAME[554]);
  expect(await settledBoard()).toMatchObject({ players: 1, entries: [{ rank: 1, score: 57 }] });

  await as(owner, "PATCH", "/me", { name: "Rude" });
  const { name } = (await as(OPERATOR, "DELETE", `${path}/name`)).body.player;
  await as(OPERATOR, "PUT", "/operator/hidden", { players: [owner.player.id], hidden: false });
  expect(name).not.toBe("Rude");
  expect(await names()).toEqual([name, other.player.name]);
  expect((await settledBoard()).histogram).toEqual([
    [554, 1],
    [57, 1],
  ]);
});
