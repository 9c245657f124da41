import { env } from "cloudflare:workers";
import { closeOf } from "@wordhand/engine";
import example from "@wordhand/engine/examples/cardwords.json";
import { expect, test } from "vitest";
import { pictureOf } from "../src/api/shares/picture.ts";
import { dealKnownCards, foundLeague, GAME, read, runDueAlarms, signUp, submit } from "./play.ts";
import { api, fetchFromWorker, passSeconds, runCron, setClock, TODAY, TOMORROW } from "./world.ts";

const DAY = `/daily/cardwords/${TODAY}`;
const PASS = { type: "pass" };
/** Legal games on the example's deal, by their scores. */
const MOVES = { 32: Array(6).fill(PASS), 204: example.moves.with(0, PASS), 280: example.moves };

const dealExample = () => dealKnownCards(TODAY, example);
const prepare = (day) => runDueAlarms(env.BOARDS.getByName(`cardwords/${day}`));
const play = ({ token }, moves, id = crypto.randomUUID()) =>
  api("PUT", `${DAY}/attempts/${id}`, { token, json: { moves } });

async function linkTo(moves) {
  const guest = await signUp();
  const { id } = (await play(guest, moves)).body;
  const { url } = (await api("POST", `${DAY}/attempts/${id}/share`, { token: guest.token })).body;
  return url.split("/").at(-1);
}

const pageOf = async (id) => (await fetchFromWorker(`/s/${id}`)).text();

test("tomorrow's deal is chosen and solved ahead of time", async () => {
  await runCron();
  await prepare(TOMORROW);
  setClock(`${TOMORROW}T00:00:01Z`);
  const { deal } = (await api("GET", "/daily/cardwords")).body;
  expect(new Set([deal.extras, ...deal.sets].flat()).size).toBe(52);
  const targets = (await api("GET", `/daily/cardwords/${TOMORROW}/targets`)).body;
  expect(targets.everyday).toBeGreaterThanOrEqual(286);
  expect(targets.perfect).toBeGreaterThanOrEqual(targets.everyday);
});

test("an attempt is scored, kept once, and given back as it was played", async () => {
  await dealExample();
  const [guest, id] = [await signUp(), crypto.randomUUID()];
  const body = { score: 280, best: 280, ranked: true };
  expect(await play(guest, MOVES[280], id)).toMatchObject({ status: 201, body });
  const lowerCase = JSON.parse(JSON.stringify(MOVES[280]).toLowerCase());
  expect((await play(guest, lowerCase, id)).status).toBe(200);

  const otherHeart = MOVES[280].with(2, { ...MOVES[280][2], cards: ["4D", "8H", "KH", "2D"] });
  expect((await play(guest, otherHeart, id)).body.code).toBe("attempt-conflict");
  const { attempts } = (await api("GET", `${DAY}/attempts`, { token: guest.token })).body;
  expect(attempts).toEqual([{ id, score: 280, ranked: true, firstTry: true, moves: MOVES[280] }]);
});

test("an illegal game, or the other game's moves, is refused", async () => {
  await dealExample();
  const guest = await signUp();
  const twice = MOVES[280].with(5, { type: "word", word: "BE", cards: ["2C", "5H"] });
  expect((await play(guest, twice)).body).toMatchObject({
    status: 422,
    code: "cards-unavailable",
    detail: "The 2♣ is an extra already spent.",
    move: 5,
  });
  expect((await play(guest, GAME[57])).body.code).toBe("malformed");
  expect((await submit(guest, MOVES[280])).body.code).toBe("malformed");
});

test("each game has its own board and streak", async () => {
  await dealExample();
  await dealKnownCards();
  const [both, one] = [await signUp(), await signUp()];
  await submit(both, GAME[554]);
  await play(both, MOVES[32]);
  await play(one, MOVES[204]);
  passSeconds(10);
  const scores = async (game) =>
    (await api("GET", `/daily/${game}/${TODAY}/leaderboard`)).body.entries.map((e) => e.score);
  expect([await scores("cardwords"), await scores("decks")]).toEqual([[204, 32], [554]]);
  const { streaks } = (await api("GET", "/me", { token: one.token })).body;
  expect(streaks).toEqual({ decks: 0, run: 0, cardwords: 1 });
});

test("a shared page gives the outcome and the credit, and the words only after the close", async () => {
  await dealExample();
  await prepare(TODAY);
  const id = await linkTo(MOVES[204]);
  const open = await pageOf(id);
  for (const text of ["Won · 130 more for Bronze", "Set 1: pass", "Bonus</span> <b>32"]) {
    expect(open).toContain(text);
  }
  expect(open).toMatch(
    /Cardwords is adapted.*tilde\.town.*creativecommons\.org\/licenses\/by\/4\.0/s,
  );
  expect(open + JSON.stringify((await api("GET", `/shares/${id}`)).body)).not.toMatch(/WHIZZ|"KS"/);

  setClock(closeOf(TODAY));
  expect(await pageOf(id)).toMatch(/WHIZZ<\/\w+>: 28 × 2 colour.*No extras used/s);
});

test("a shared image has six rows, a pass and the bonus", async () => {
  await dealExample();
  const id = await linkTo(MOVES[204]);
  const picture = pictureOf((await api("GET", `/shares/${id}`)).body);
  expect(picture).toMatchObject({ title: "Cardwords", caption: "No. 1 · 14 Mar 2090", rows: 6 });
  expect(picture.rounds.map(({ words }) => words.length)).toEqual([0, 0, 1, 1, 1, 1]);
  expect(picture.rounds[5]).toMatchObject({ points: 28, bonus: 32 });

  const header = new DataView(await (await fetchFromWorker(`/s/${id}/image.png`)).arrayBuffer());
  expect([0, 16, 20].map((at) => header.getUint32(at))).toEqual([0x89504e47, 1200, 630]);
});

test("it has its own stats, and changes no rating, league or trophy", async () => {
  await dealExample();
  const guest = await signUp();
  const { id } = await foundLeague(guest);
  expect((await play(guest, MOVES[280])).body.trophies).toEqual([]);
  setClock(`${TOMORROW}T00:10Z`);
  await env.LADDER.getByName("ladder").catchUp();

  const standing = { placementDays: 0, rating: null };
  expect(await read(guest, "/me")).toMatchObject({ trophies: 0, standing });
  expect((await read(guest, `/weeks/${TODAY}/leaderboard`)).players).toBe(0);
  expect((await read(guest, `/leagues/${id}/weeks/${TODAY}`)).rows).toMatchObject([{ total: 0 }]);
  expect((await read(guest, `${DAY}/divisions/pro`)).code).toBe("not-found");
  const { days, bestWords } = await read(guest, "/me/stats/cardwords");
  expect(days).toEqual([{ day: TODAY, score: 280, attempts: 1, rating: null }]);
  const words = MOVES[280].flatMap((move) => move.word ?? []);
  expect(bestWords.map(({ word }) => word).sort()).toEqual(words.sort());
});
