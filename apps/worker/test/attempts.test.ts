import { env } from "cloudflare:workers";
import { lexicon } from "@wordhand/dictionary/bundled";
import { buildFilter, readFilter } from "@wordhand/dictionary/filter";
import { seededRandom, shuffled } from "@wordhand/engine";
import { beforeEach, expect, test, vi } from "vitest";
import {
  attemptsOf,
  dealKnownCards,
  GAME,
  market,
  round,
  settledBoard,
  signUp,
  submit,
} from "./play.ts";
import {
  api,
  broken,
  newIsolate,
  passSeconds,
  setClock,
  TODAY,
  TOMORROW,
  watchObjects,
} from "./world.ts";

let guest = {};
beforeEach(async () => {
  await dealKnownCards();
  guest = await signUp();
});

const filterInKv = async () => readFilter(await env.KV.get("1/filter/en-GB-1", "arrayBuffer"));
const withFirstWord = (word) => GAME[474].with(0, round(`${word} FURS OVA`));

test("an attempt is scored by the server, stored and ranked", async () => {
  const id = crypto.randomUUID();
  const { status, body } = await api("PUT", `/daily/decks/${TODAY}/attempts/${id}`, {
    token: guest.token,
    json: { moves: GAME[554], score: 9999 },
  });
  expect(status).toBe(201);
  expect(body).toMatchObject({ id, score: 554, best: 554, ranked: true, crown: true });
  expect(await attemptsOf(guest)).toEqual([
    { id, score: 554, ranked: true, firstTry: true, moves: GAME[554] },
  ]);
  expect(await attemptsOf(await signUp())).toEqual([]);
});

test("the best attempt is the day's score", async () => {
  const bests = [];
  for (const score of [474, 57, 554]) bests.push((await submit(guest, GAME[score])).body.best);
  expect(bests).toEqual([474, 474, 554]);
  expect((await attemptsOf(guest)).map((attempt) => attempt.score)).toEqual([474, 57, 554]);
  expect(await settledBoard()).toMatchObject({ players: 1, histogram: [[554, 1]] });
});

test("a non-word that passes the Bloom filter is refused", async () => {
  const filter = await filterInKv();
  const random = seededRandom(1);
  let impostor = "EXPLICIT";
  while (!filter.has(impostor) || lexicon("en-GB-1").has(impostor)) {
    impostor = shuffled([..."EXPLICIT"], random).join("");
  }
  const { status, body } = await submit(guest, withFirstWord(impostor));
  expect(status).toBe(422);
  expect(body).toMatchObject({ valid: false, code: "not-a-word", move: 0 });
  expect(await attemptsOf(guest)).toEqual([]);
});

test("a log that fails the filter wakes no Durable Object, and a good one does", async () => {
  expect((await filterInKv()).has("XPLICITE")).toBe(false);
  // The lexicon has EXPLICIT, so only a filter that is really consulted can refuse it.
  await env.KV.put("1/filter/en-GB-1", buildFilter(["FUR", "FURS", "LIP", "OVA"]));
  const reached = watchObjects();
  for (const word of ["XPLICITE", "EXPLICIT"]) {
    expect((await submit(guest, withFirstWord(word))).body.code).toBe("not-a-word");
  }
  expect(reached, "an isolate asks once which game it serves").toEqual(["DIRECTORY directory"]);
  await submit(guest, GAME[57]);
  expect(reached).toContain("SHARDS 1");
});

test("with a warm board, an attempt waits on one object", async () => {
  const reached = watchObjects();
  await submit(guest, GAME[57]);
  reached.length = 0;
  await submit(guest, GAME[474]);
  expect(reached).toEqual(["SHARDS 1"]);
});

test("without KV the exact lexicon serves alone", async () => {
  newIsolate({ KV: broken() });
  expect((await submit(guest, withFirstWord("XPLICITE"))).body.code).toBe("not-a-word");
  expect((await submit(guest, GAME[554])).status).toBe(201);
});

test("the same attempt sent 20 times at once counts once", async () => {
  const id = crypto.randomUUID();
  const answers = await Promise.all(
    Array.from({ length: 20 }, () => submit(guest, GAME[554], { id })),
  );
  expect(answers.map((answer) => answer.status).sort()).toEqual([...Array(19).fill(200), 201]);
  expect(answers.map((answer) => answer.body)).toEqual(Array(20).fill(answers[0].body));
  expect(await attemptsOf(guest)).toHaveLength(1);
  expect(await settledBoard()).toMatchObject({ players: 1, histogram: [[554, 1]] });
});

test("an id takes the same moves however they are written, and no others", async () => {
  const id = crypto.randomUUID();
  await submit(guest, GAME[474], { id });
  const rewritten = GAME[474].with(0, {
    type: "round",
    words: [" explicit", "Furs ", "OVA"],
    x: 1,
  });
  expect((await submit(guest, rewritten, { id: id.toUpperCase() })).status).toBe(200);
  const other = await submit(guest, GAME[554], { id });
  expect([other.status, other.body.code]).toEqual([409, "attempt-conflict"]);
  expect((await submit(await signUp(), GAME[554], { id })).status).toBe(201);
});

test("a 51st attempt is refused, but a repeat of the 50th is not", async () => {
  const id = crypto.randomUUID();
  await Promise.all(Array.from({ length: 49 }, () => submit(guest, GAME[57])));
  expect((await submit(guest, GAME[57], { id })).status).toBe(201);
  const over = await submit(guest, GAME[554]);
  expect([over.status, over.body.code]).toEqual([429, "attempt-limit"]);
  expect((await submit(guest, GAME[57], { id })).status).toBe(200);
});

test("00:59 is ranked and 01:00 is not", async () => {
  const id = crypto.randomUUID();
  setClock(`${TOMORROW}T00:59:59.999Z`);
  expect((await submit(guest, GAME[474], { id })).body).toMatchObject({ ranked: true, best: 474 });

  setClock(`${TOMORROW}T01:00:00Z`);
  await api("GET", `/daily/decks/${TODAY}/leaderboard`);
  const late = await submit(guest, GAME[554]);
  expect(late.status).toBe(201);
  expect(late.body).toMatchObject({ score: 554, ranked: false, best: 474, rank: 1 });
  const newcomer = await submit(await signUp(), GAME[554]);
  expect(newcomer.body).toMatchObject({ ranked: false, best: null, rank: null, players: 1 });
  expect((await submit(guest, GAME[474], { id })).body.ranked).toBe(true);

  expect((await attemptsOf(guest)).map((attempt) => attempt.ranked)).toEqual([true, false]);
  expect(await settledBoard()).toMatchObject({ final: true, histogram: [[474, 1]] });
});

test("an illegal game is 422 even with a bad token, and a legal one is 401", async () => {
  const stranger = { token: `${guest.token.slice(0, -4)}0000` };
  const illegal = await submit(stranger, GAME[474].slice(0, 4));
  expect(illegal.body).toMatchObject({ status: 422, code: "incomplete", move: 4 });
  expect((await submit(stranger, GAME[474])).body.code).toBe("unauthenticated");
  expect((await submit({}, GAME[474])).status).toBe(401);
});

test("a daily market must say how long it took", async () => {
  const { status, body } = await submit(guest, GAME[474].with(3, { ...market(), ms: undefined }));
  expect([status, body.detail]).toEqual([400, "moves[3].ms is missing."]);
});

test("an attempt asks for no board, and is placed on one that is at hand", async () => {
  const reached = watchObjects();
  expect((await submit(guest, GAME[57])).body).toMatchObject({ rank: null, players: null });
  expect(reached.filter((name) => name.startsWith("BOARDS"))).toEqual([]);
  await settledBoard();
  passSeconds(1);
  expect((await submit(await signUp(), GAME[554])).body).toMatchObject({ rank: 1, players: 2 });
});

test.each([
  ["retryable", 3, { retryable: true }],
  ["overloaded", 1, { retryable: true, overloaded: true }],
])("a shard that is %s is tried %i times before a 503", async (_, tries, flags) => {
  const getByName = vi.fn(broken(flags).getByName);
  newIsolate({ SHARDS: { getByName } });
  expect((await submit(guest, GAME[554])).status).toBe(503);
  expect(getByName).toHaveBeenCalledTimes(tries);
});
