import { BOARD_SIZE, closeOf } from "@wordhand/engine";
import { beforeEach, expect, test } from "vitest";
import { pictureOf } from "../src/api/shares/picture.ts";
import { layOut } from "../src/objects/renderer/layout.ts";
import {
  as,
  befriend,
  DEAL,
  dealKnownCards,
  foundLeague,
  GAME,
  linkTo,
  market,
  round,
  share,
  signUp,
  submit,
} from "./play.ts";
import { api, fetchFromWorker, newIsolate, setClock, TODAY, watchObjects } from "./world.ts";

let guest = {};
beforeEach(async () => {
  await dealKnownCards();
  guest = await signUp();
});

const closeDay = () => setClock(closeOf(TODAY));
const entryPath = ({ player }) => `/daily/decks/${TODAY}/leaderboard/${player.id}`;
const word = (length, multiplier = 1) => ({ length, multiplier });

/** Every text that a stranger can get about an attempt, the image's text among them. */
async function publicTexts(id) {
  const paths = [`/shares/${id}`, `/daily/decks/${TODAY}/leaderboard`, entryPath(guest)];
  const texts = [];
  for (const path of [`/s/${id}`, ...paths.map((path) => `/api/v1${path}`)]) {
    const response = await fetchFromWorker(path);
    texts.push(JSON.stringify([...response.headers]), await response.text());
  }
  const drawn = (node) => node.text ?? node.children.map(drawn).join("");
  const picture = pictureOf((await api("GET", `/shares/${id}`)).body);
  // Ids and digests are random, and could spell anything.
  return [...texts, JSON.stringify(picture), drawn(layOut(picture))]
    .join("\n")
    .replaceAll(id, "")
    .replaceAll(guest.player.id, "")
    .replaceAll(guest.player.name, "");
}

test("an attempt has one short link, which lasts, and no other attempt has it", async () => {
  const { id } = (await submit(guest, GAME[554])).body;
  const [first, second] = await Promise.all([share(guest, id), share(guest, id.toUpperCase())]);
  expect(first.body).toEqual({
    url: expect.stringMatching(/^https:\/\/wordhand\.test\/s\/\w{16}$/),
  });
  expect(second.body).toEqual(first.body);
  expect(first.body.url).not.toContain(await linkTo(guest, GAME[554]));

  setClock("2091-01-01");
  newIsolate();
  expect((await share(guest, id)).body).toEqual(first.body);
  expect((await fetchFromWorker(new URL(first.body.url).pathname)).status).toBe(200);
});

test("only an attempt's own player can share it", async () => {
  const { id } = (await submit(guest, GAME[554])).body;
  expect((await share({}, id)).body.code).toBe("unauthenticated");
  expect((await share(await signUp(), id)).body.code).toBe("not-found");
});

test("an unknown link is not found, and conjures no shard", async () => {
  const reached = watchObjects();
  for (const id of ["x", "1001AAAAAAAAAAAA", "1002AAAAAAAAAAAA", guest.player.id]) {
    expect((await api("GET", `/shares/${id}`)).body.code).toBe("not-found");
  }
  expect(reached).not.toContain("SHARDS 2");
});

test("until the day closes, nothing public holds a word or a swap", async () => {
  const id = await linkTo(guest, GAME[554]);
  const spoilers = /\b(explicit|furs?|ova|objective|pix)\b|EXPLICIT|OBJECTIVE|swap|"(in|out)"/i;
  setClock(closeOf(TODAY) - 1);
  expect(await publicTexts(id)).not.toMatch(spoilers);
  const { body } = await api("GET", `/shares/${id}`);
  const later = { points: 201, words: [word(9, 4), word(3), word(3, 2)] };
  expect(body).toEqual({
    game: "decks",
    day: TODAY,
    number: 1,
    player: guest.player,
    score: 554,
    ranked: true,
    crown: true,
    outline: [{ points: 158, words: [word(8, 4), word(4), word(3)] }, later, later],
  });
  const cards = pictureOf(body).rounds.flatMap((r) => r.words.flatMap((w) => w.letters));
  expect(cards).toEqual(Array(45).fill(""));

  closeDay();
  const after = await publicTexts(id);
  const kept = (letters) => `<span translate="no">${letters}</span>`;
  const lines = [`${kept("EXPLICIT")}: (16`, `Swapped ${kept("S")} for ${kept("J")}`];
  for (const shown of [...lines, '"out":"S"', "OBJECTIVE×4FURPIX×2"]) {
    expect(after).toContain(shown);
  }
  expect((await api("GET", `/shares/${id}`)).body).toMatchObject({ ...body, deal: DEAL });
});

test("until the day closes, the Crown word is on no page or image that another player can see", async () => {
  const crowned = round("FESTIVAL COX RIP");
  const [id, friend] = [await linkTo(guest, GAME[474].with(0, crowned)), await signUp()];
  await befriend(guest, friend);
  const league = await foundLeague(guest, friend);
  setClock(closeOf(TODAY) - 61 * 60_000);
  const day = `/daily/decks/${TODAY}`;
  const answers = await Promise.all(
    ["/daily", day, `${day}/targets`, `${day}/groups`, `${day}/first-tries`, "/me/home", "/friends"]
      .concat(`/boards/decks/${TODAY}?among=friends`, `/leagues/${league.id}/weeks/${TODAY}`)
      .map((path) => as(friend, "GET", path)),
  );
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 200));
  const pages = ["/", "/play/decks"].map(async (path) => (await fetchFromWorker(path)).text());
  const seen = [JSON.stringify(answers), ...(await Promise.all(pages)), await publicTexts(id)];
  expect(seen[0]).toContain('"crown":true');
  expect(seen.join()).not.toMatch(/festival/i);

  closeDay();
  expect(await publicTexts(id)).toContain("FESTIVAL");
});

test("a masked word keeps its points, and is spelt nowhere for others", async () => {
  const rude = round("CRAP FOX LIT");
  const id = await linkTo(guest, [rude, market(), rude, market(), rude]);
  closeDay();
  expect(await publicTexts(id)).not.toMatch(/crap/i);
  for (const path of [`/shares/${id}`, entryPath(guest)]) {
    const { steps } = (await api("GET", path)).body;
    expect(steps[0].words).toMatchObject([
      { word: "C•••", points: 7 },
      { word: "FOX" },
      { word: "LIT" },
    ]);
  }
});

test("a closed day's board shows a listed player's best ranked game, and no other", async () => {
  for (const score of [57, 474, 57]) await submit(guest, GAME[score]);
  expect((await api("GET", entryPath(guest))).body.code).toBe("not-found");

  closeDay();
  const latecomer = await signUp();
  await submit(latecomer, GAME[554]);
  const late = await linkTo(guest, GAME[554]);
  const { body } = await api("GET", entryPath(guest));
  expect(body).toMatchObject({ player: guest.player, score: 474, ranked: true, deal: DEAL });
  expect(body.steps.map((step) => step.points)).toEqual([158, 0, 158, 0, 158]);
  expect((await api("GET", entryPath(latecomer))).body.code).toBe("not-found");
  expect((await api("GET", `/shares/${late}`)).body).toMatchObject({ score: 554, ranked: false });
});

test("a player whom a closed board does not list can watch their own game, and nobody else can", async () => {
  const players = await Promise.all(Array.from({ length: BOARD_SIZE + 1 }, () => signUp()));
  await Promise.all(players.map((player) => submit(player, GAME[57])));
  closeDay();
  const board = JSON.stringify((await api("GET", `/daily/decks/${TODAY}/leaderboard`)).body);
  const last = players.find(({ player }) => !board.includes(player.id));
  expect((await api("GET", entryPath(last), last)).body).toMatchObject({ score: 57, deal: DEAL });
  expect((await api("GET", entryPath(last), guest)).body.code).toBe("not-found");
});
