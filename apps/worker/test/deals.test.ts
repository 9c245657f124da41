import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { CURRENT_VERSION, newestVersion } from "@wordhand/dictionary";
import { expect, test } from "vitest";
import { DEAL, dealKnownCards, keysOf, prepareDay } from "./play.ts";
import {
  api,
  broken,
  evict,
  newIsolate,
  runCron,
  setClock,
  TODAY,
  TOMORROW,
  watchObjects,
} from "./world.ts";

const keys = async () => (await env.KV.list()).keys.map((key) => key.name);

test("today's deal names its day, its number, its dictionary and its close", async () => {
  const { status, body } = await api("GET", "/daily/decks");
  expect(status).toBe(200);
  expect(body).toEqual({
    crownLength: expect.toBeOneOf([8, 9]),
    number: 1,
    game: "decks",
    day: TODAY,
    dictionary: CURRENT_VERSION,
    deal: {
      deck: expect.stringMatching(/^[A-Z]{15}$/),
      markets: [expect.stringMatching(/^[A-Z]{12}$/), expect.stringMatching(/^[A-Z]{12}$/)],
    },
    closesAt: `${TOMORROW}T01:00:00.000Z`,
  });
  expect((await api("GET", `/daily/decks/${TODAY}`)).body).toEqual(body);
  const { deals } = (await api("GET", "/daily")).body;
  expect(deals).toMatchObject([body, { game: "run" }, { game: "cardwords" }]);
});

test("with both spellings a new deal takes them, and a stored deal keeps its dictionary", async () => {
  await api("GET", "/daily/decks");
  for (const game of ["decks", "cardwords"]) {
    await runInDurableObject(env.BOARDS.getByName(`${game}/${TODAY}`), (board) => {
      board.env = { ...env, WORDHAND_SPELLING: "both" };
    });
  }
  newIsolate({ KV: broken() });
  expect((await api("GET", "/daily/decks")).body.dictionary).toBe(CURRENT_VERSION);
  expect((await api("GET", "/daily/cardwords")).body.dictionary).toBe(newestVersion("both"));
  expect(await keys()).toContain(`1/filter/${newestVersion("both")}`);
});

test("an empty KV gives one deal to 50 who ask at once, and is then filled", async () => {
  expect(await keys()).toEqual([]);
  const answers = await Promise.all(
    Array.from({ length: 50 }, () => {
      newIsolate();
      return api("GET", "/daily/decks");
    }),
  );
  expect(answers.map((answer) => answer.status)).toEqual(Array(50).fill(200));
  expect(new Set(answers.map((answer) => JSON.stringify(answer.body))).size).toBe(1);
  expect(await env.KV.get((await keysOf(TODAY)).deal, "json")).toEqual({
    ...answers[0].body,
    number: undefined,
  });
  expect(await keys()).toContain(`1/filter/${CURRENT_VERSION}`);
});

test("a deal outlives the loss of KV and the eviction of its object", async () => {
  const before = await api("GET", "/daily/decks");
  await evict();
  newIsolate({ KV: broken() });
  expect((await api("GET", "/daily/decks")).body).toEqual(before.body);
  setClock(`${TOMORROW}T12:00Z`);
  newIsolate({ KV: broken() });
  expect((await api("GET", `/daily/decks/${TODAY}`)).body).toEqual(before.body);
});

test("cron deals ahead, and the deal is then served from KV, with its number and targets", async () => {
  await runCron();
  await prepareDay(TOMORROW);
  const ahead = await env.KV.get((await keysOf(TOMORROW)).deal, "json");
  await runCron();
  setClock(`${TOMORROW}T00:00Z`);
  const targets = await env.KV.get((await keysOf(TOMORROW)).targets, "json");
  const reached = watchObjects();
  for (const path of ["/daily/decks", `/daily/decks/${TOMORROW}`]) {
    expect((await api("GET", path)).body).toEqual({ ...ahead, number: 2, targets });
  }
  expect(reached).toEqual(["DIRECTORY directory"]);

  newIsolate({ DIRECTORY: broken() });
  expect((await api("GET", "/daily/decks")).body).toEqual(ahead);
});

test("another game that is given the same KV namespace is not served this one's deal", async () => {
  await dealKnownCards();
  const other = (namespace) => ({ getByName: (name) => namespace.getByName(`other/${name}`) });
  newIsolate({ DIRECTORY: other(env.DIRECTORY), BOARDS: other(env.BOARDS) });
  const { status, body } = await api("GET", "/daily/decks");
  expect(status).toBe(200);
  expect(body.deal).not.toEqual(DEAL);
});

test.each([
  ["GET", ""],
  ["GET", "/leaderboard"],
  ["GET", "/attempts"],
  ["PUT", "/attempts/00000000-0000-4000-8000-000000000000", { moves: [] }],
])("tomorrow cannot be had by %s …%s, though it is in KV", async (method, rest, json) => {
  await dealKnownCards(TOMORROW);
  expect(await keys()).toContain((await keysOf(TOMORROW)).deal);
  setClock(`${TODAY}T23:59:59.999Z`);
  const { status, body } = await api(method, `/daily/decks/${TOMORROW}${rest}`, { json });
  expect([status, body.code]).toEqual([404, "not-found"]);
});

test("a day before the launch is not found, and gets no object", async () => {
  const reached = watchObjects();
  expect((await api("GET", "/daily/decks/2001-01-01")).status).toBe(404);
  expect(reached).toEqual(["DIRECTORY directory"]);
});

test("a day that passed undealt is not dealt afterwards", async () => {
  await api("GET", "/daily/decks");
  setClock("2090-03-20T12:00Z");
  expect((await api("GET", "/daily/decks/2090-03-18")).status).toBe(404);
});

test("with KV and the objects both down, the answer is 503 with Retry-After", async () => {
  newIsolate({ KV: broken(), BOARDS: broken() });
  const { status, body, headers } = await api("GET", "/daily/decks");
  expect([status, body.code, headers.get("Retry-After")]).toEqual([503, "unavailable", "2"]);
});
