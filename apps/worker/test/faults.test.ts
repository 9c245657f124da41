/** Whole days of play through each kind of fault. Single parts' faults are beside their own tests. */

import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, test, vi } from "vitest";
import {
  attemptsOf,
  dealKnownCards,
  GAME,
  markSolved,
  read,
  settledBoard,
  signUp,
  submit,
} from "./play.ts";
import { api, broken, evict, newIsolate, OPERATOR, runCron, setClock, TODAY } from "./world.ts";

const scoresOf = ({ entries }) => entries.map(({ score }) => score);

/** Shards that fail as `fault` says, each time that one is reached for. */
const shardsThat = (fault) => ({ getByName: (name) => fault(name, env.SHARDS.getByName(name)) });

beforeEach(() => dealKnownCards());

test.each([
  ["goes on answering a cached miss", () => ({ get: async () => null })],
  ["throws", broken],
])("while KV %s, the day is dealt, played, ranked and shared", async (_, kv) => {
  const { deal } = await read({}, "/daily/decks");
  newIsolate({ KV: kv() });
  expect((await read({}, "/daily/decks")).deal).toEqual(deal);
  const guest = await signUp();
  const { body } = await submit(guest, GAME[554]);
  expect(body).toMatchObject({ score: 554, ranked: true });
  const path = `/daily/decks/${TODAY}`;
  expect((await api("POST", `${path}/attempts/${body.id}/share`, guest)).status).toBe(200);
  expect((await api("GET", `${path}/targets`)).status).toBe(200);
  expect(scoresOf(await settledBoard())).toEqual([554]);
});

test("an overloaded shard's players are told to retry, others play on, and the board converges", async () => {
  const [unlucky, other] = [await signUp("EU"), await signUp("NA")];
  const overloaded = broken({ overloaded: true });
  newIsolate({ SHARDS: shardsThat((name, shard) => (name === "1" ? overloaded : shard)) });
  const id = crypto.randomUUID();
  const { status, headers } = await submit(unlucky, GAME[554], { id });
  expect([status, headers.get("Retry-After")]).toEqual([503, "2"]);
  expect((await submit(other, GAME[474])).status).toBe(201);
  expect(scoresOf(await settledBoard())).toEqual([474]);

  newIsolate();
  expect((await submit(unlucky, GAME[554], { id })).status).toBe(201);
  expect(scoresOf(await settledBoard())).toEqual([554, 474]);
});

test("a method that an object of another release lacks is a 503", async () => {
  const guest = await signUp();
  broken();
  const older = (_, shard) => new Proxy({}, { get: () => shard.aMethodOfALaterRelease });
  newIsolate({ SHARDS: shardsThat(older) });
  const { status, headers } = await api("GET", "/me", guest);
  expect([status, headers.get("Retry-After")]).toEqual([503, "2"]);
});

test("an attempt that a shard stored before it threw is there once after the retries", async () => {
  const guest = await signUp();
  const { fail } = broken({ retryable: true });
  const loseAnswers = (_, shard) =>
    new Proxy(
      {},
      {
        get:
          (_, method) =>
          (...args) =>
            shard[method](...args).then(fail),
      },
    );
  newIsolate({ SHARDS: shardsThat(loseAnswers) });
  const id = crypto.randomUUID();
  expect((await submit(guest, GAME[554], { id })).status).toBe(503);

  newIsolate();
  expect((await submit(guest, GAME[554], { id })).status).toBe(200);
  expect(await attemptsOf(guest)).toHaveLength(1);
  expect(await settledBoard()).toMatchObject({ players: 1, histogram: [[554, 1]] });
});

test("play loses nothing when every object is evicted between requests", async () => {
  async function cold(request) {
    await evict();
    newIsolate();
    return request();
  }
  const [first, second] = [await cold(() => signUp("EU")), await cold(() => signUp("NA"))];
  await cold(() => submit(first, GAME[57]));
  await cold(() => submit(second, GAME[474]));
  expect((await cold(() => submit(first, GAME[554]))).body).toMatchObject({ best: 554 });
  expect(scoresOf(await cold(settledBoard))).toEqual([554, 474]);
});

test("through a week without cron or alarms, days are dealt and boards close, and one run catches up", async () => {
  await submit(await signUp(), GAME[554]);
  setClock("2090-03-21T12:00Z");
  expect((await read({}, "/daily/cardwords")).day).toBe("2090-03-21");
  expect(await settledBoard(TODAY)).toMatchObject({ players: 1, final: true });

  await markSolved("2090-03-22", "2090-03-23");
  await runCron();
  expect((await read(OPERATOR, "/operator/overview")).jobs).toContainEqual({
    name: "Midnight",
    healthy: true,
    detail: expect.stringContaining("2090-03-22"),
  });
});

test("an object that a later release has upgraded refuses every call, so that browsers keep their games", async () => {
  const player = await signUp();
  await submit(player, GAME[554]);
  const shard = env.SHARDS.getByName("1");
  await runInDurableObject(shard, (_, { storage }) => {
    storage.sql.exec("INSERT INTO migrations SELECT max(version) + 1 FROM migrations");
  });
  await evict();
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  expect((await submit(player, GAME[57])).status).toBe(503);
  expect(String(logged.mock.calls)).toContain("upgraded by a later release");
});
