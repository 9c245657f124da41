import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { CURRENT_VERSION } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { MOST_DRAWS } from "@wordhand/engine/choosing";
import { GAMES } from "@wordhand/engine/games";
import { runToEnd, SOLVERS } from "@wordhand/engine/solvers";
import { expect, onTestFinished, test, vi } from "vitest";
import { pictureOf } from "../src/api/shares/picture.ts";
import { DEAL, dealKnownCards, GAME, keysOf, linkTo, prepareDay, signUp, submit } from "./play.ts";
import {
  api,
  broken,
  evict,
  fetchFromWorker,
  newIsolate,
  passSeconds,
  runCron,
  seedDraws,
  setClock,
  TODAY,
  TOMORROW,
  watchObjects,
} from "./world.ts";

const targets = async (day = TODAY) => (await api("GET", `/daily/decks/${day}/targets`)).body;
const solve = (deal, list, dictionary = "en-GB-1") =>
  runToEnd(SOLVERS.decks(GAMES.decks.start(deal), lexicon(dictionary, list)));
const perfect = solve(DEAL, "words");
const everyday = solve(DEAL, "everyday");

/** Has tomorrow's choice be under way, by default with `DEAL` as good as any draw can be. */
async function chooseTomorrow(draws, best = { deal: DEAL, shortfall: -1 }) {
  await runCron();
  const state = { game: "decks", day: TOMORROW, draws, best };
  await runInDurableObject(env.BOARDS.getByName(`decks/${TOMORROW}`), (_, { storage }) => {
    storage.sql.exec("UPDATE choice SET state = ?", JSON.stringify(state));
  });
}

test("a deal's targets are null until its alarms have solved them, one each", async () => {
  await dealKnownCards();
  expect(await targets()).toEqual({ perfect: null, everyday: null });
  await runDurableObjectAlarm(env.BOARDS.getByName(`decks/${TODAY}`));
  await evict();
  passSeconds(2);
  expect(await targets()).toEqual({ perfect: null, everyday: everyday.score });

  await prepareDay();
  const solved = { perfect: perfect.score, everyday: everyday.score };
  const reached = watchObjects();
  expect(await targets()).toEqual(solved);
  expect(reached).toEqual(["DIRECTORY directory"]);
  newIsolate({ KV: broken() });
  expect(await targets()).toEqual(solved);
});

test("cron leaves choosing and solving to alarms, on a new server's first day too", async () => {
  seedDraws(1);
  await runCron();
  expect((await env.KV.list()).keys).toEqual([]);

  await prepareDay();
  const { deal } = (await api("GET", "/daily/decks")).body;
  const score = solve(deal, "everyday", CURRENT_VERSION).score;
  expect((await targets()).everyday).toBe(score);
  expect(score).toBeGreaterThanOrEqual(450);
  expect(score).toBeLessThanOrEqual(600);
});

test("when the draws are used up, the nearest miss is dealt", async () => {
  await chooseTomorrow(MOST_DRAWS - 1);
  await runDurableObjectAlarm(env.BOARDS.getByName(`decks/${TOMORROW}`));
  expect((await env.KV.get((await keysOf(TOMORROW)).deal, "json")).deal).toEqual(DEAL);
  expect((await targets(TOMORROW)).code).toBe("not-found");
});

test("a deal too hard for a perfect score is not dealt, even on the last draw", async () => {
  await chooseTomorrow(MOST_DRAWS - 1, null);
  const { decks } = SOLVERS;
  const solver = vi
    .spyOn(SOLVERS, "decks")
    .mockImplementation((from, words, options) =>
      decks(from, words, words.has("ZUZ") ? { budget: 0 } : options),
    );
  onTestFinished(() => solver.mockRestore());
  await runDurableObjectAlarm(env.BOARDS.getByName(`decks/${TOMORROW}`));
  expect(solver).toHaveBeenCalledTimes(2);
  expect(await env.KV.get((await keysOf(TOMORROW)).deal)).toBeNull();

  solver.mockRestore();
  await prepareDay(TOMORROW);
  setClock(`${TOMORROW}T00:00Z`);
  const { deal } = (await api("GET", "/daily/decks")).body;
  expect((await targets(TOMORROW)).perfect).toBe(solve(deal, "words", CURRENT_VERSION).score);
});

test("a player who arrives during the choice gets its best so far, solved afterwards", async () => {
  await chooseTomorrow(1);
  setClock(`${TOMORROW}T00:00Z`);
  expect((await api("GET", "/daily/decks")).body.deal).toEqual(DEAL);
  await prepareDay(TOMORROW);
  expect((await targets(TOMORROW)).perfect).toBe(solve(DEAL, "words", CURRENT_VERSION).score);
});

test("a shared result says how near it came, on its page and in its image", async () => {
  await dealKnownCards();
  await prepareDay();
  const id = await linkTo(await signUp(), GAME[474]);
  const phrase = `${Math.ceil(everyday.score * 0.85) - 474} more for Silver`;
  const result = (await api("GET", `/shares/${id}`)).body;
  expect(result.targets).toEqual(await targets());
  expect(pictureOf(result)).toMatchObject({ grade: "Bronze", nextStep: phrase, crown: true });
  expect(await (await fetchFromWorker(`/s/${id}`)).text()).toContain(`>Bronze · ${phrase}<`);
});

test("nothing that is sent or published about an open day holds the solver's words", async () => {
  await dealKnownCards();
  await prepareDay();
  const guest = await signUp();
  const id = await linkTo(guest, GAME[57]);
  const values = {
    game: "decks",
    day: TODAY,
    month: TODAY.slice(0, 7),
    player: guest.player.id,
    id,
  };
  const { paths } = (await api("GET", "/openapi.json")).body;
  const urls = Object.keys(paths)
    .filter((path) => paths[path].get && !path.endsWith(".json"))
    .map((path) => path.replace(/{(\w+)}/g, (_, name) => values[name] ?? TODAY));
  const texts = [JSON.stringify((await submit(guest, GAME[57])).body)];
  for (const url of [...urls, `/s/${id}`]) {
    const headers = { Authorization: `Bearer ${guest.token}` };
    texts.push(await (await fetchFromWorker(url, { headers })).text());
  }
  texts.push(await env.KV.get((await keysOf(TODAY)).targets));

  const sent = new Set(texts.join(" ").match(/\w+/g));
  const wordsOf = (moves) => moves.flatMap((move) => move.words ?? []);
  const secret = wordsOf([...perfect.moves, ...everyday.moves]).filter(
    (word) => !wordsOf(GAME[57]).includes(word),
  );
  expect(sent).toContain(String(perfect.score));
  expect(secret.length).toBeGreaterThan(9);
  expect(secret.filter((word) => sent.has(word))).toEqual([]);
});

test("the archive lists a month's dealt days, with a ranked best before an unranked", async () => {
  const guest = await signUp();
  await dealKnownCards();
  await submit(guest, GAME[57]);
  await submit(guest, GAME[474]);
  for (const day of ["2090-03-16", "2090-03-20", "2090-03-21"]) await dealKnownCards(day);
  setClock("2090-03-20T12:00Z");
  await submit(guest, GAME[554]);
  await submit(guest, GAME[554], { day: "2090-03-16" });

  expect((await api("GET", "/archive/decks/2090-03", guest)).body).toMatchObject({
    launchDay: TODAY,
    days: [
      { day: TODAY, score: 474, ranked: true, crown: true },
      { day: "2090-03-16", score: 554, ranked: false },
      { day: "2090-03-20", score: null, ranked: false },
    ],
  });
  const { days } = (await api("GET", "/archive/decks/2090-03")).body;
  expect(days.map((day) => day.score)).toEqual([null, null, null]);
  for (const month of ["0000-01", "2090-02", "2090-04", "9999-12"]) {
    expect((await api("GET", `/archive/decks/${month}`)).body.days).toEqual([]);
  }
  expect((await api("GET", "/archive/decks/2090-13")).body.code).toBe("malformed");
});
