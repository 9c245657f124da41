import { env } from "cloudflare:workers";
import { lexicon } from "@wordhand/dictionary/bundled";
import { addDays, closeOf } from "@wordhand/engine";
import example from "@wordhand/engine/examples/run.json";
import { JOKER_IDS, winningWays } from "@wordhand/engine/run";
import { expect, test } from "vitest";
import vectors from "../../../tests/vectors/runs.json";
import {
  as,
  befriend,
  contentsOf,
  dealKnownCards,
  finishJobs,
  foundLeague,
  lastPart,
  read,
  recover,
  runDueAlarms,
  shardObject,
  signUp,
  signUpAccount,
} from "./play.ts";
import { api, fetchFromWorker, passSeconds, setClock, TODAY, TOMORROW } from "./world.ts";

const DAY = `/daily/run/${TODAY}`;
const giveUpAt = (hand) => [...example.moves.slice(0, 2 * hand + 1), { type: "hand", words: [] }];
/** Legal runs on the example's deal, by the hands that they win. */
const WINS = { 0: giveUpAt(0), 1: giveUpAt(1), 6: example.moves };

const dealExample = () => dealKnownCards(TODAY, example);
const play = (player, moves, id = crypto.randomUUID()) =>
  as(player, "PUT", `${DAY}/attempts/${id}`, { moves });
const waysToWin = ({ deal, dictionary }) => winningWays(deal, lexicon(dictionary, "everyday"));
const figures = (rows) => rows.map(({ score, won }) => [score, won]);

test("every vector is judged as expected", async () => {
  for (const [index, vector] of vectors.entries()) {
    const { status, body } = await api("POST", "/verify", { json: vector.replay });
    expect(body, `vector ${index}`).toMatchObject(vector.expect);
    expect(status).toBe(vector.expect.valid ? 200 : 422);
  }
});

test("a run that is asked for is dealt at once and can be won, and a chosen one in most ways", async () => {
  const hurried = (await api("GET", "/daily/run")).body;
  expect(waysToWin(hurried)).toBeGreaterThan(0);
  expect(hurried.targets).toEqual({ perfect: null, everyday: null });
  expect((await api("GET", `${DAY}/targets`)).body).toMatchObject(hurried.targets);

  const tomorrow = env.BOARDS.getByName(`run/${TOMORROW}`);
  await tomorrow.prepare({ game: "run", day: TOMORROW });
  await runDueAlarms(tomorrow);
  setClock(`${TOMORROW}T00:00:01Z`);
  expect(waysToWin((await api("GET", "/daily/run")).body)).toBeGreaterThan(729 / 2);
});

test("a day from before the game existed has no run, and says so", async () => {
  await dealKnownCards();
  const later = addDays(TODAY, 1);
  setClock(`${later}T12:00Z`);
  await dealKnownCards(later, example);
  const guest = await signUp();
  const missing = { code: "not-found", detail: "There was no Joker Run on 14 Mar 2090." };
  expect((await api("GET", DAY)).body).toMatchObject(missing);
  expect((await api("GET", `${DAY}/leaderboard`)).body).toMatchObject(missing);
  expect((await play(guest, WINS[0])).body).toMatchObject(missing);
  const { days } = await read(guest, "/archive/run/2090-03");
  expect(days.map(({ day }) => day)).toEqual([later]);
});

test("an attempt is scored with its hands won, kept once, and given back as it was played", async () => {
  await dealExample();
  const [guest, id] = [await signUp(), crypto.randomUUID()];
  const body = { score: 11_926, won: 6, best: 11_926, ranked: true, trophies: [] };
  expect(await play(guest, WINS[6], id)).toMatchObject({ status: 201, body });
  const lowerCase = JSON.parse(JSON.stringify(WINS[6]).toLowerCase());
  expect(await play(guest, lowerCase, id)).toMatchObject({ status: 200, body: { won: 6 } });
  expect((await play(guest, WINS[0])).body).toMatchObject({ score: 0, won: 0 });
  expect((await play(guest, WINS[6].slice(0, 4))).body).toMatchObject({
    code: "incomplete",
    move: 4,
  });
  expect((await read(guest, `${DAY}/attempts`)).attempts).toMatchObject([
    { won: 6, moves: WINS[6] },
    { won: 0, moves: WINS[0] },
  ]);
});

test("every board has hands won beside the score", async () => {
  await dealExample();
  const [keen, friend] = [await signUp(), await signUp("NA")];
  await befriend(keen, friend);
  await foundLeague(keen, friend);
  await play(keen, WINS[0]);
  await play(keen, WINS[6]);
  await play(friend, WINS[1]);
  passSeconds(10);

  const best = [
    [11_926, 6],
    [378, 1],
  ];
  const board = (await api("GET", `${DAY}/leaderboard`)).body;
  expect(figures(board.entries)).toEqual(best);
  expect(board.groups.map(({ score, named }) => [score, named[0].won])).toEqual(best);
  expect(figures((await api("GET", `${DAY}/first-tries`)).body.entries)).toEqual([
    [378, 1],
    [0, 0],
  ]);
  const { groups } = await read(friend, `${DAY}/groups`);
  expect(groups.map(({ rows }) => figures(rows))).toEqual([best, best]);
});

test("a shared run hides its words and jokers until the close", async () => {
  await dealExample();
  const guest = await signUp();
  const { id } = (await play(guest, WINS[6])).body;
  const link = lastPart((await as(guest, "POST", `${DAY}/attempts/${id}/share`)).body.url);
  const body = async () =>
    /<main.*<\/main>/s.exec(await (await fetchFromWorker(`/s/${link}`)).text())[0];

  const open = await body();
  expect(open).toMatch(/11,926.*All 6 hands/s);
  const told = open + JSON.stringify((await api("GET", `/shares/${link}`)).body);
  expect(told).not.toMatch(new RegExp(`\\b(SHEATHES|${JOKER_IDS.join("|")})\\b`, "i"));
  expect((await fetchFromWorker(`/s/${link}/image.png`)).status).toBe(200);

  setClock(closeOf(TODAY));
  expect(await body()).toMatch(/Took Watch.*SHEATHES.*× 5 Boomerang × 3 Star/s);
});

test("runs have their own streak, stats and words, and count towards no rating or League", async () => {
  await dealExample();
  const guest = await signUp();
  await play(guest, WINS[6]);
  setClock(`${TOMORROW}T00:10Z`);
  await env.LADDER.getByName("ladder").catchUp();

  expect(await read(guest, "/me")).toMatchObject({
    streaks: { decks: 0, run: 1 },
    trophies: 0,
    standing: { placementDays: 0, rating: null },
  });
  expect((await read(guest, `/weeks/${TODAY}/leaderboard`)).players).toBe(0);
  const { days, bestWords } = await read(guest, "/me/stats/run");
  expect(days).toMatchObject([{ day: TODAY, score: 11_926, won: 6 }]);
  expect(bestWords[0]).toMatchObject({ word: "SHEATHES", points: 5850 });
  expect(JSON.stringify(await read(guest, "/me/word-book"))).toContain("SHEATHES");
  expect((await as(guest, "POST", "/rooms", { game: "run" })).body.code).toBe("unsupported");
});

test("a guest's run follows them into an account, is exported, and is deleted with it", async () => {
  await dealExample();
  const [account, guest] = [await signUpAccount("EU"), await signUp("NA")];
  await play(guest, WINS[6]);
  const merged = (await recover(account, guest)).body;
  await finishJobs([1, 2]);
  passSeconds(10);
  const { entries } = (await api("GET", `${DAY}/leaderboard`)).body;
  expect(entries).toMatchObject([{ player: { id: account.player.id }, score: 11_926, won: 6 }]);
  expect((await read(merged, "/me/export")).attempts).toMatchObject([
    { game: "run", won: 6, moves: WINS[6] },
  ]);

  await as(merged, "DELETE", "/me");
  await finishJobs([1, 2]);
  const stored = await Promise.all([1, 2].map((shard) => contentsOf(shardObject(shard))));
  expect(JSON.stringify(stored)).not.toContain("SHEATHES");
});
