import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import {
  as,
  breakTable,
  contentsOf,
  dealKnownCards,
  GAME,
  markSolved,
  read,
  recover,
  settledBoard,
  signUp,
  signUpAccount,
  submit,
} from "./play.ts";
import {
  api,
  broken,
  evict,
  newIsolate,
  OPERATOR,
  runCron,
  setClock,
  TODAY,
  TOMORROW,
} from "./world.ts";

const office = () => env.OFFICE.getByName("office");
const report = (json, sender = {}) => as(sender, "POST", "/reports", json);
const inbox = () => read(OPERATOR, "/operator/reports");

async function faults() {
  const { jobs } = await read(OPERATOR, "/operator/overview");
  return Object.fromEntries(jobs.filter((job) => !job.healthy).map((j) => [j.name, j.detail]));
}

test.each([undefined, "", " "])("with the token set to %j, the page is off", async (token) => {
  newIsolate({ WORDHAND_OPERATOR_TOKEN: token });
  const { status, body } = await as({ token: String(token) }, "GET", "/operator/reports");
  expect([status, body.detail]).toEqual([404, expect.stringContaining("page is off")]);
});

test.each([
  [{ Authorization: `bearer ${OPERATOR.token}` }, 200],
  [{ Authorization: `Bearer ${OPERATOR.token.slice(0, -1)}` }, 401],
  [{ Authorization: `Bearer ${OPERATOR.token}s` }, 401],
  [{ Cookie: `wordhand=${OPERATOR.token}` }, 401],
])("the inbox answers %j with %i", async (headers, status) => {
  expect((await api("GET", "/operator/reports", { headers })).status).toBe(status);
});

test("reports wait, newest first, until they are dealt with, and name no sender", async () => {
  const [sender, named] = [await signUp(), await signUp()];
  await report({ kind: "feedback", text: " More games " }, sender);
  await report({ kind: "missing-word", word: "yeet" });
  await report({ kind: "name", player: named.player.id, text: "Rude" }, sender);
  await as(named, "PATCH", "/me", { name: "Reformed" });
  const { total, reports } = await inbox();
  expect(total).toBe(3);
  expect(reports).toMatchObject([
    {
      kind: "name",
      text: "Rude",
      word: null,
      player: named.player,
      now: { player: { name: "Reformed" } },
    },
    { kind: "missing-word", text: "", word: "YEET", player: null },
    { kind: "feedback", text: "More games", receivedAt: `${TODAY}T12:00:00.000Z` },
  ]);
  expect((await contentsOf(office())).reports).not.toContain(sender.player.id);

  await as(OPERATOR, "POST", "/operator/reports/clear", { ids: [reports[0].id] });
  expect(await inbox()).toMatchObject({ total: 2, reports: reports.slice(1) });
});

test.each([
  [{ kind: "feedback", text: " " }, "malformed"],
  [{ kind: "feedback", text: "a".repeat(2001) }, "malformed"],
  [{ kind: "wrong-word", word: "<b>" }, "malformed"],
  [{ kind: "name", player: "1001AAAAAAAAAAAA" }, "not-found"],
])("bad report %# is refused and not kept", async (json, code) => {
  expect((await report(json)).body.code).toBe(code);
  expect((await inbox()).total).toBe(0);
});

test("identical reports are one with a count, and a flood of one kind hides no other", async () => {
  for (const word of ["ova", "OVA", "FUR"]) await report({ kind: "wrong-word", word });
  await runInDurableObject(office(), (object) => {
    for (let id = 1; id < 2000; id++)
      object.addReport({ id: `${id}`, kind: "feedback", text: `${id}` });
  });
  expect((await report({ kind: "feedback", text: "Last" })).status).toBe(204);
  expect((await report({ kind: "feedback", text: "Over" })).body.code).toBe("limit-reached");
  expect((await report({ kind: "feedback", text: "LAST " })).status).toBe(204);
  const { total, totals, reports } = await inbox();
  expect([total, totals, reports.length]).toEqual([2002, { feedback: 2000, "wrong-word": 2 }, 102]);
  expect([reports[0], reports.at(-1)]).toMatchObject([
    { text: "Last", count: 2 },
    { word: "OVA", count: 2 },
  ]);

  await as(OPERATOR, "POST", "/operator/reports/clear", { ids: ["1", "2", reports.at(-1).id] });
  expect((await inbox()).totals).toEqual({ feedback: 1998, "wrong-word": 1 });
  await as(OPERATOR, "POST", "/operator/reports/clear", { kind: "feedback" });
  expect((await inbox()).reports).toMatchObject([{ word: "FUR", count: 1 }]);
});

test("a player who is reported again under a new name is listed under both", async () => {
  const guest = await signUp();
  for (const name of ["Mild", "Worse", "Worse"]) {
    await as(guest, "PATCH", "/me", { name });
    await report({ kind: "name", player: guest.player.id });
  }
  expect((await inbox()).reports).toMatchObject([
    { player: { name: "Worse" }, count: 2 },
    { player: { name: "Mild" }, count: 1 },
  ]);
});

test("identical reports that release 0.1.0 stored become one", async () => {
  await runInDurableObject(office(), (_, { storage: { sql } }) => {
    sql.exec(`DROP INDEX identical_reports; ALTER TABLE reports DROP count;
      DELETE FROM migrations WHERE version > 1`);
    for (const [id, word] of ["OVA", "FUR", "OVA"].entries()) {
      const stored = JSON.stringify({ word, text: "", player: null });
      sql.exec("INSERT INTO reports (id, kind, report) VALUES (?, 'wrong-word', ?)", id, stored);
    }
  });
  await evict();
  expect((await inbox()).reports).toMatchObject([
    { word: "FUR", count: 1 },
    { word: "OVA", count: 2 },
  ]);
});

test("the operator hides, shows and renames a player, also by a merged guest's id", async () => {
  await dealKnownCards();
  const [account, guest] = [await signUpAccount(), await signUp()];
  await as(account, "PATCH", "/me", { name: "Unwelcome" });
  await submit(guest, GAME[57]);
  await recover(account, guest);
  const path = `/operator/players/${guest.player.id}`;
  const player = { id: account.player.id, name: "Unwelcome" };

  await as(OPERATOR, "PUT", "/operator/hidden", { players: [guest.player.id], hidden: true });
  expect(await read(OPERATOR, path)).toEqual({ player, hidden: true });
  expect((await settledBoard()).entries).toEqual([]);

  await as(OPERATOR, "PUT", "/operator/hidden", { players: [guest.player.id], hidden: false });
  const { body } = await as(OPERATOR, "DELETE", `${path}/name`);
  expect(body.player.name).not.toBe("Unwelcome");
  expect((await settledBoard()).entries).toMatchObject([{ player: body.player }]);
  expect((await as(OPERATOR, "DELETE", "/operator/players/nobody/name")).status).toBe(404);
});

test("the overview counts each day's players, and follows the jobs as they fail and mend", async () => {
  await dealKnownCards();
  for (const continent of ["EU", "NA"]) await submit(await signUp(continent), GAME[57]);
  expect(await faults()).toEqual({
    Schedule: "It has never run.",
    "Deals and targets": expect.stringMatching(
      `for ${TODAY} has no targets.*${TOMORROW} is not dealt`,
    ),
  });
  await markSolved(TODAY, TOMORROW, "2090-03-16");
  await runCron();
  expect(await faults()).toEqual({});

  setClock(`${TOMORROW}T02:00Z`);
  const mend = await breakTable(2, "histograms");
  expect(await faults()).toEqual({
    Schedule: "It last ran 840 min ago.",
    "Closing boards": expect.stringContaining(`Daily Challenge for ${TODAY} is not final.`),
    Midnight: `Divisions for ${TOMORROW} are not set yet.`,
  });
  await expect(runCron()).rejects.toThrow();
  expect((await faults()).Schedule).toBe("It last ran 0 min ago, and 1 of its jobs failed.");

  await mend();
  setClock(`${TOMORROW}T02:10Z`);
  await runCron();
  expect(await faults()).toEqual({});
  expect((await read(OPERATOR, "/operator/overview")).days).toEqual([
    { day: TOMORROW, players: { decks: 0, run: 0, cardwords: 0 } },
    { day: TODAY, players: { decks: 2, run: 0, cardwords: 0 } },
  ]);
});

test("the overview says what is down, and does not fail with it", async () => {
  await signUp();
  newIsolate({ SHARDS: broken(), BOARDS: broken(), LADDER: broken() });
  expect(await faults()).toMatchObject({
    "Closing boards": expect.stringContaining("did not answer"),
    Midnight: "It did not answer.",
    Shards: "Shard 1 did not answer.",
  });
  expect((await read(OPERATOR, "/operator/overview")).days).toEqual([]);
});

test("the overview warns of a shard that has passed 7 GB", async () => {
  await signUp();
  const large = { failingJobs: async () => 0, tryWriting: async () => 7.1e9 };
  newIsolate({ SHARDS: { getByName: () => large } });
  expect((await faults()).Shards).toBe("Shard 1 holds 7.1 GB, and Cloudflare allows 10.");
});
