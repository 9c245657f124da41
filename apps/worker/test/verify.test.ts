import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import vectors from "../../../tests/vectors/replays.json";
import { DEAL, dealKnownCards, GAME, market, REPLAY, round } from "./play.ts";
import { api, broken, newIsolate, TODAY, TOMORROW, watchObjects } from "./world.ts";

const verify = (json) => api("POST", "/verify", { json });
const withMove = (index, move) => ({ moves: GAME[554].with(index, move) });

test("every vector is judged as expected", async () => {
  expect(vectors).toHaveLength(148);
  for (const [index, vector] of vectors.entries()) {
    const { status, body } = await verify(vector.replay);
    expect(body, `vector ${index}`).toMatchObject(vector.expect);
    expect(status).toBe(vector.expect.valid ? 200 : 422);
  }
});

test("a verdict shows its working, and ignores a claimed score", async () => {
  const { body } = await verify({ ...REPLAY, score: 9999 });
  expect(body.score).toBe(554);
  expect(body.working.map((step) => step.points)).toEqual([158, -6, 201, 0, 201]);
  expect(body.working[0].words[0]).toEqual({
    word: "EXPLICIT",
    cards: 16,
    lengthBonus: 20,
    multipliers: ["vowels", "rare"],
    points: 144,
  });
});

test.each([
  [{ format: "1" }, "format must be a number."],
  [{ game: undefined }, "game is missing."],
  [{ day: "2026-02-30" }, "day must be a real date, as YYYY-MM-DD."],
  [{ deal: { ...DEAL, deck: "ABC" } }, "deal.deck must be 15 letters, A–Z."],
  [
    { deal: { ...DEAL, markets: [DEAL.markets[0]] } },
    "deal.markets must be a list of two markets.",
  ],
  [{ moves: {} }, "moves must be a list."],
  [withMove(2, { type: "pass" }), 'moves[2].type must be a move, of type "round" or "market".'],
  [withMove(4, round("CAFÉ FUR PIX")), "moves[4].words[0] must be only the letters A–Z."],
  [withMove(4, round("FUß FUR PIX")), "moves[4].words[0] must be only the letters A–Z."],
  [withMove(1, market("", -1)), "moves[1].ms must not be negative."],
  [withMove(1, market("", 0.5)), "moves[1].ms must be whole."],
  [withMove(1, market("S?")), "moves[1].swaps[0].in must be one letter, A–Z."],
  [{ moves: [round("NOT LEGAL"), null] }, 'moves[1] must be a move, of type "round" or "market".'],
])("a malformed replay is refused by field: %j", async (change, detail) => {
  const { body } = await verify({ ...REPLAY, ...change });
  expect(body).toMatchObject({ status: 400, code: "malformed", detail });
});

test.each([{ format: 2, moves: "new" }, { game: "chess" }, { dictionary: "fr-FR-1" }])(
  "%j is unsupported",
  async (change) => {
    const { body } = await verify({ ...REPLAY, ...change });
    expect(body).toMatchObject({ status: 400, code: "unsupported" });
  },
);

test("a market time too large to be exact is still a time-out", async () => {
  const { body } = await verify({ ...REPLAY, ...withMove(1, market("", 1e30)) });
  expect(body).toMatchObject({ code: "market-timeout", move: 1 });
});

test("a deal is a real day's only if that day is named, has begun and had those cards", async () => {
  await dealKnownCards(TODAY);
  await dealKnownCards(TOMORROW);
  const dealOf = async (change) => (await verify({ ...REPLAY, ...change })).body.deal;
  expect(await dealOf({ day: TODAY })).toBe("daily");
  expect(await dealOf({ day: TODAY, deal: { ...DEAL, deck: DEAL.deck.toLowerCase() } })).toBe(
    "daily",
  );

  const plain = (await verify(REPLAY)).body;
  expect(plain.deal).toBe("file");
  const otherCards = { ...DEAL, markets: [DEAL.markets[0], "AAAAAAAAAAAA"] };
  for (const change of [
    { day: TOMORROW },
    { day: "1999-01-01" },
    { day: TODAY, deal: otherCards },
  ]) {
    expect((await verify({ ...REPLAY, ...change })).body).toEqual(plain);
  }
});

test("with no day, or a future one, a verdict reaches for no KV or object", async () => {
  const reached = watchObjects();
  const read = vi.spyOn(env.KV, "get");
  for (const day of [undefined, TOMORROW]) await verify({ ...REPLAY, day });
  expect([...reached, ...read.mock.calls]).toEqual([]);
  await verify({ ...REPLAY, day: TODAY });
  expect(read).toHaveBeenCalled();
});

test("with KV and the objects down, a verdict stands and its deal is the file's", async () => {
  await dealKnownCards();
  newIsolate({ KV: broken(), BOARDS: broken(), DIRECTORY: broken() });
  const { body } = await verify({ ...REPLAY, day: TODAY });
  expect(body).toMatchObject({ valid: true, score: 554, deal: "file" });
});
