/** One journey in each browser engine. It leaves a picture of each screen in `test-results`. */
import { expect, test } from "@playwright/test";
import { jokerName } from "@wordhand/engine/run";
import { DEAL as CARDS, MOVES, nameOf } from "../support/cardwords.ts";
import { DEAL } from "../support/games.ts";
import { newGuest } from "../support/guest.ts";
import { enterRoom, makeRoom } from "../support/rooms.ts";
import { RUN_DEAL, WON_RUN } from "../support/run.ts";
import { LAUNCH_DAY, startGame } from "../support/server.ts";
import { ENGINES } from "./drivers.ts";
import { phoneOn } from "./phone.ts";

async function playWord(phone, word) {
  for (const letter of word)
    await phone.press(new RegExp(`^${letter}, \\d points?$`), /Your cards/);
  await phone.press(/^Play (word|[A-Z]+\b)/);
}

/** WebKit once stretched every dialog to the height of the screen. */
async function lookAtDialog(phone, screen) {
  await phone.on(() => true, "button", /^Close$/);
  await phone.look(screen);
  expect
    .soft(await phone.run(() => document.querySelector("dialog[open]").offsetHeight), screen)
    .toBeLessThan(600);
}

async function playDailyChallenge(phone) {
  await phone.open("/");
  await phone.see(/Daily Challenge/);
  await phone.look("home");
  await phone.tap("link", /^Play$/);
  await phone.press(/^Menu/);
  await phone.see(/Swap prices/);
  await phone.look("menu");
  await phone.press(/^Close$/);
  await playWord(phone, "FUR");
  await phone.press(/^FUR$/);
  await phone.see(/From WordNet|Model-written/);
  await lookAtDialog(phone, "meaning");
  await phone.press(/^Close$/);

  await phone.open("/play/decks");
  for (const word of ["LIP", "OVA"]) await playWord(phone, word);
  await phone.look("round");
  await phone.press(/^Submit Round/);
  for (const market of [1, 2]) {
    await phone.press(/^Start Market/);
    if (market === 1) {
      await phone.press(/^J, /, /For sale/);
      await phone.press(/^S, /, /Your cards/);
      await phone.look("market");
    }
    for (const name of [/^Lock in/, /^Start next round/, /^Last round/, /^Submit Round/])
      await phone.press(name);
  }
  await phone.see(/Verified/);
  await phone.on(() => true, "button", /^Copy$/);
  await phone.look("result");
}

async function copyAfterNaming(phone) {
  await phone.press(/^Copy$/);
  await lookAtDialog(phone, "name");
  await phone.tap("textbox", /^Your name$/);
  await phone.type("Ann");
  await phone.press(/^Save$/);
  await phone.see(/Copied/);
  await phone.open("/you/words");
  await phone.tap("textbox", /^Look up/);
  await phone.paste();
  expect(await phone.on((field) => field.value || null, "textbox", /^Look up/)).toMatch(
    /57.*\/s\//,
  );
}

async function readBack(phone, server) {
  await phone.open("/you/words");
  const line = (word) =>
    `${getComputedStyle(word).textDecorationLine} ${getComputedStyle(word).textDecorationStyle}`;
  expect.soft(await phone.on(line, "button", /^FUR$/)).toBe("underline dotted");
  await phone.look("word-book");

  await server.setClock(Date.parse(LAUNCH_DAY) + 36 * 3_600_000);
  await phone.open(`/play/decks/${LAUNCH_DAY}`);
  for (const text of [/The Crown word was/, /See the board/]) await phone.see(text);
  await phone.tap("link", /^Move by move/);
  const dotOf = (chart) => chart.querySelector("circle")?.getBoundingClientRect().toJSON() ?? null;
  const { width, height } = await phone.on(dotOf, "img", /^You/);
  expect.soft([width, height].map(Math.round), "a dot").toEqual([7, 7]);
  await phone.on(placeInView, "img", /^You/);
  await phone.look("review");
}

const placeInView = (element) => element.scrollIntoView({ block: "center" }) ?? true;

async function playCardwords(phone) {
  await phone.open("/play/cardwords");
  const [{ word, cards }] = MOVES;
  for (const [at, card] of cards.entries())
    await phone.press(new RegExp(`^${nameOf(word[at], card)}`));
  await phone.look("cardwords");
  await phone.press(/^Play word/);
  await phone.see(/Set 2/);
}

async function playJokerRun(phone) {
  const [{ joker }, { words }] = WON_RUN;
  await phone.open("/play/run");
  await phone.tap("radio", new RegExp(`^${jokerName(joker)}`));
  await phone.look("jokers");
  await phone.press(/^Take /);
  for (const word of words) await playWord(phone, word);
  await phone.look("hand");
  await phone.press(/^Bank \d/);
  await phone.see(/Hand 2/);
}

async function joinRoom(phone, server) {
  const host = await newGuest(server.url);
  const { code, url } = await makeRoom(server.url, host, { game: "cardwords" });
  const hosting = await enterRoom(server.url, code, host);
  await phone.open(url);
  await hosting.until(({ players }) => players.some(({ name }) => name === "Ann"));
  await phone.see(new RegExp(host.player.name));
  await phone.look("lobby");
  hosting.send({ type: "start" });
  for (const name of [/^Pass$/, /^Yes, pass$/]) await phone.press(name);
  await hosting.until(({ players }) => players.some(({ moved }) => moved));
  hosting.send({ type: "move", index: 0, move: { type: "pass" } });
  await phone.see(/Passed/);
  await phone.look("reveal");
  hosting.socket.close();
}

/** In the page. */
async function countKeptFiles() {
  const name = (await caches.keys()).find((one) => one.includes("precache"));
  return name ? (await (await caches.open(name)).keys()).length : 0;
}

async function returnWithoutCache(phone) {
  await phone.open("/rules");
  await expect.poll(() => phone.run(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  const whole = await phone.run(countKeptFiles);
  await phone.run(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await phone.open("/you");
  await phone.see(/Ann/);
  await phone.look("you");
  await expect.poll(() => phone.run(countKeptFiles)).toBe(whole);
}

for (const [engine, start] of Object.entries(ENGINES)) {
  test(engine, async () => {
    const server = await startGame();
    let driver;
    try {
      await server.deal(LAUNCH_DAY, DEAL);
      await server.deal(LAUNCH_DAY, CARDS, "cardwords");
      await server.deal(LAUNCH_DAY, RUN_DEAL, "run");
      driver = await start(test.info().outputPath("home"));
      const phone = phoneOn(driver, server.url);
      const steps = [
        playDailyChallenge,
        copyAfterNaming,
        playCardwords,
        playJokerRun,
        joinRoom,
        readBack,
        returnWithoutCache,
      ];
      for (const step of steps) {
        await test
          .step(step.name, () => step(phone, server))
          .catch(async (error) => {
            await phone.look("failure");
            throw error;
          });
      }
    } finally {
      await driver?.close();
      await server.stop();
    }
  });
}
