/** Backing up a game of several shards and restoring it, through the routes that the command calls. */
import { reset } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { addDays } from "@wordhand/engine";
import run from "@wordhand/engine/examples/run.json";
import { beforeEach, expect, test, vi } from "vitest";
import {
  as,
  attemptsOf,
  befriend,
  contentsOf,
  dealKnownCards,
  finishJobs,
  foundLeague,
  GAME,
  linkTo,
  markSolved,
  read,
  recover,
  settledBoard,
  shardObject,
  signUp,
  signUpAccount,
  submit,
} from "./play.ts";
import {
  newIsolate,
  OPERATOR,
  passSeconds,
  returnTo,
  setClock,
  TODAY,
  watchObjects,
} from "./world.ts";

const operator = (method, path, json) => as(OPERATOR, method, `/operator/${path}`, json);

/** Takes a backup. `meanwhile` is called between requests, of which the first ends at the snapshot. */
async function backUp(meanwhile = async () => {}) {
  const file = { backup: crypto.randomUUID(), pages: [] };
  for (let cursor; ; await meanwhile()) {
    const { pages, next } = (await operator("POST", "backup", { cursor })).body;
    file.pages.push(...pages);
    if (!next) return { ...file, snapshot: cursor.snapshot.name };
    cursor = next;
  }
}

function begin({ backup, pages }) {
  const versions = Object.fromEntries(pages.map((page) => [page.class, page.version]));
  return operator("PUT", "restore", { backup, versions });
}

async function restore({ backup, pages }) {
  expect((await begin({ backup, pages })).body).toEqual({ stage: "loading" });
  expect((await operator("POST", "restore/pages", { backup, pages })).status).toBe(204);
  for (let cursor = {}; cursor; ) {
    const { status, body } = await operator("POST", "restore/finish", { backup, cursor });
    expect(status).toBe(200);
    cursor = body.next;
  }
}

/** A server with no players, which has dealt and shown days of its own. */
async function newServer() {
  await reset();
  newIsolate();
  await read({}, "/archive/decks/2090-03");
  await markSolved(TODAY, addDays(TODAY, 1));
  return read({}, "/daily/decks");
}

/** Has `work` happen just before one shard is asked for its snapshot, by when the others have been. */
function beforeSnapshotOf(number, work) {
  const late = (stub) => ({
    get:
      (_, method) =>
      async (...args) => {
        if (method === "takeSnapshot") await scheduler.wait(100).then(work);
        return stub[method](...args);
      },
  });
  const getByName = (name) => {
    const stub = env.SHARDS.getByName(name);
    return name === String(number) ? new Proxy({}, late(stub)) : stub;
  };
  newIsolate({ SHARDS: { getByName } });
}

const scoresOf = ({ entries }) => entries.map(({ player, score }) => [player.id, score]);

async function membersOf(league, member) {
  const { rows } = await read(member, `/leagues/${league.id}/weeks/${TODAY}`);
  return rows.map(({ player }) => player.id).sort();
}

let [ada, ben, cy] = [];

beforeEach(async () => {
  await dealKnownCards();
  await markSolved(TODAY, addDays(TODAY, 1), addDays(TODAY, 2));
  [ada, ben, cy] = [await signUpAccount("EU"), await signUp("NA"), await signUp("AS")];
  await submit(ada, GAME[57]);
  await submit(ben, GAME[474]);
});

test("an object packs the pages, so that the Worker spends no time on them", async () => {
  const reached = watchObjects({ HEAVY_ROUTES: env.HEAVY_ROUTES });
  const { pages } = await backUp();
  expect(JSON.stringify(pages)).toContain(ada.player.id);
  expect(reached).toEqual([]);
  expect((await as({ token: "wrong" }, "POST", "/operator/backup", {})).status).toBe(401);
});

test("a restored game answers as the first did, in place of the new server's own days", async () => {
  const [link, league] = [await linkTo(cy, GAME[554]), await foundLeague(ada, ben, cy)];
  await befriend(ada, cy);
  await as({}, "POST", "/reports", { kind: "feedback", text: "Lovely" });
  const paths = [
    ...["/me", "/me/export", "/friends", "/leagues", `/leagues/${league.id}/weeks/${TODAY}`],
    ...["/daily/decks", "/daily/cardwords", `/daily/decks/${TODAY}/leaderboard`, `/shares/${link}`],
  ];
  const view = async () => {
    setClock(`${TODAY}T18:00Z`);
    const seen = [ada, ben, cy].flatMap((player) => paths.map((path) => read(player, path)));
    return Promise.all([...seen, read(OPERATOR, "/operator/reports")]);
  };
  const [before, file] = [await view(), await backUp()];

  setClock(`${addDays(TODAY, -3)}T12:00Z`);
  await reset();
  await dealKnownCards(addDays(TODAY, -3));
  setClock(`${TODAY}T13:00Z`);
  newIsolate();
  expect((await read({}, "/daily/decks")).number).toBe(4);
  await restore(file);

  expect(await view()).toEqual(before);
  expect((await as({}, "GET", `/daily/decks/${addDays(TODAY, -3)}`)).status).toBe(404);
  expect((await submit(await signUp(), GAME[554])).body.score).toBe(554);
  expect((await recover(ada)).body.player).toEqual(ada.player);
});

test("a run's deal, attempts and board come back from a backup", async () => {
  const day = addDays(TODAY, 3);
  const path = `/daily/run/${day}`;
  setClock(`${day}T12:00Z`);
  await dealKnownCards(day, run);
  await as(ada, "PUT", `${path}/attempts/${crypto.randomUUID()}`, { moves: run.moves });
  const file = await backUp();
  await reset();
  newIsolate();
  await restore(file);

  expect((await read(ada, path)).deal).toEqual(run.deal);
  expect((await read(ada, `${path}/attempts`)).attempts).toMatchObject([{ moves: run.moves }]);
  expect((await read({}, `${path}/leaderboard`)).entries).toMatchObject([
    { score: 11_926, won: 6 },
  ]);
});

test("a restore deletes nothing from KV, and no location goes on serving a replaced deal", async () => {
  const [{ deal }, file] = [await read({}, "/daily/decks"), await backUp()];
  const replaced = await newServer();
  const [keys, elsewhere] = [(await env.KV.list()).keys, newIsolate()];
  expect((await read({}, "/daily/decks")).deal).toEqual(replaced.deal);

  newIsolate();
  await restore(file);
  expect((await env.KV.list()).keys).toEqual(expect.arrayContaining(keys));
  passSeconds(1);
  returnTo(elsewhere);
  expect((await read({}, "/daily/decks")).deal).toEqual(deal);
});

test("what happens after the snapshot is left out whole", async () => {
  const league = await foundLeague(ada, ben, cy);
  const file = await backUp(async () => {
    await submit(ada, GAME[554]);
    await recover(ada, ben);
    await as(cy, "DELETE", "/me");
    await submit(await signUp("OC"), GAME[554]);
  });
  await operator("DELETE", `backup/${file.snapshot}`);
  expect(Object.keys(await contentsOf(shardObject(1))).join()).not.toContain("snapshot");

  await newServer();
  await restore(file);
  expect(scoresOf(await settledBoard())).toEqual([
    [ben.player.id, 474],
    [ada.player.id, 57],
  ]);
  expect(await membersOf(league, cy)).toEqual([ada, ben, cy].map(({ player }) => player.id));
});

test.each([
  ["the account's shard, is finished after a restore", 1, { ada: [57, 474], ben: undefined }],
  ["the guest's shard, waits and is left out whole", 2, { ada: [57], ben: [474] }],
])("a merge that starts while a snapshot waits for %s", async (_, late, restored) => {
  const scoresNow = async () => {
    const [ofAda, ofBen] = [await attemptsOf(ada), await attemptsOf(ben)];
    return { ada: ofAda.map(({ score }) => score), ben: ofBen?.map(({ score }) => score) };
  };
  let merged;
  beforeSnapshotOf(late, async () => {
    merged = recover(ada, ben);
    await Promise.race([merged, scheduler.wait(300)]);
  });
  const file = await backUp();
  await merged;
  expect(await scoresNow()).toEqual({ ada: [57, 474], ben: undefined });

  await newServer();
  await restore(file);
  await finishJobs([1, 2, 3]);
  expect(await scoresNow()).toEqual(restored);
});

test("a shard that is down fails the backup, and the others play on and keep no snapshot", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  beforeSnapshotOf(2, () => Promise.reject(new Error("Out of service")));
  expect((await operator("POST", "backup", {})).status).toBe(503);
  expect((await submit(ada, GAME[554])).status).toBe(201);
  expect(Object.keys(await contentsOf(shardObject(1))).join()).not.toContain("snapshot");
});

test("a mini-league catches up with members who left or merged after it was read", async () => {
  const [dee, eve] = [await signUp("NA"), await signUp()];
  const league = await foundLeague(cy, ben, dee, eve);
  const getByName = (name) => ({
    async readPage() {
      newIsolate();
      await recover(ada, ben);
      await as(cy, "DELETE", "/me");
      await as(dee, "DELETE", `/leagues/${league.id}/members/${dee.player.id}`);
      return env.LADDER.getByName(name).readPage();
    },
  });
  newIsolate({ LADDER: { getByName } });
  const file = await backUp();
  expect(JSON.stringify(file.pages[0])).toContain(dee.player.id);

  await newServer();
  await restore(file);
  expect(await membersOf(league, ada)).toEqual([ada.player.id, eve.player.id].sort());
  expect((await read(eve, "/leagues")).leagues[0].owner).toBe(ada.player.id);
});

test("a game is closed while it is half restored, and another backup can take over", async () => {
  const first = await backUp();
  await submit(await signUp("OC"), GAME[554]);
  const second = await backUp();

  await newServer();
  // A visit to the sign-in page opens a shard, which this isolate then knows of.
  await as({}, "POST", "/sessions/passkey/options");
  await begin(second);
  await operator("POST", "restore/pages", { ...second, pages: second.pages.slice(0, 6) });
  vi.spyOn(console, "error").mockImplementation(() => {});
  expect((await as({}, "POST", "/players")).status).toBe(503);
  for (const player of [ada, ben]) expect((await as(player, "GET", "/me")).status).toBe(503);

  await restore(first);
  expect((await operator("POST", "restore/pages", second)).body.code).toBe("start-again");
  expect((await submit(await signUp("OC"), GAME[57])).status).toBe(201);
  expect((await settledBoard()).entries.map(({ score }) => score)).toEqual([474, 57, 57]);
});

test("a finished restore can be repeated until someone has played", async () => {
  const file = await backUp();
  passSeconds(60);
  await newServer();
  await restore(file);
  expect((await begin(file)).body).toEqual({ stage: "done" });
  await submit(ada, GAME[554]);
  expect((await begin(file)).body.code).toBe("has-players");
});

test.each([
  ["has-players", { PlayerShard: 1 }],
  ["unsupported", { PlayerShard: 999 }],
  ["unsupported", { Tournament: 1 }],
  ["unsupported", { PlayerShard: 1 }, "en-GB-999"],
])("a refusal, %s, changes nothing", async (code, versions, dictionary) => {
  const objects = [shardObject(1), env.DIRECTORY.getByName("directory")];
  const [before, backup] = [await Promise.all(objects.map(contentsOf)), crypto.randomUUID()];
  expect((await operator("PUT", "restore", { backup, versions, dictionary })).body.code).toBe(code);
  expect((await operator("POST", "restore/finish", { backup })).body.code).toBe("start-again");
  expect(await Promise.all(objects.map(contentsOf))).toEqual(before);
  newIsolate();
  expect((await submit(ada, GAME[554])).status).toBe(201);
});
