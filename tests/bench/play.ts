/**
 * Whole games on a slow phone, with every effect on: how soon each input shows, and what play asks
 * of the network.
 */
import { jokerName } from "@wordhand/engine/run";
import { cardwordsOn, MOVES } from "../support/cardwords.ts";
import { GAME } from "../support/games.ts";
import { runOn, WON_RUN } from "../support/run.ts";
import { median } from "./figures.ts";
import { withPhones } from "./phone.ts";

const TARGET_MS = 50;
/** Before an input, as a quick player would leave. A tap waits for the cards to stop moving. */
const PAUSE_MS = { key: 250, tap: 380 };
const PRESS_MS = 40;
/** A long word is watched for this long, so that the next input falls among its bonuses and confetti. */
const MID_PAYOFF_MS = 1000;

/** In the page: times each input, from the event to the end of the frame that shows its effect. */
function timeInputs() {
  window.delays = [];
  for (const type of ["click", "keydown"]) {
    const time = (event) => {
      const index = window.delays.push(Number.NaN) - 1;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        window.delays[index] = performance.now() - event.timeStamp;
      };
      requestAnimationFrame(() => port2.postMessage(0));
    };
    addEventListener(type, time, true);
  }
}

/**
 * Taps through Chromium's own touch emulator. A locator's `tap` runs checks in the page, and
 * `touchscreen.tap` holds a touch back for two frames after stamping it: 30 ms on any page that moves.
 * Both would be timed as the game's.
 */
async function touch(session, target) {
  const { x, y, width, height } = await target.boundingBox();
  const at = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  for (const type of ["mousePressed", "mouseReleased"]) {
    // The emulator swallows the mouse event, which is then never acknowledged.
    session.send("Input.dispatchMouseEvent", { type, ...at }).catch(() => {});
    await target.page().waitForTimeout(PRESS_MS);
  }
}

const tap = (name, target) => [name, (session) => touch(session, target)];
const watch = (word = "") => ["", undefined, word.length > 6 ? MID_PAYOFF_MS : 0];
const key = (page, letter) => ["a key", () => page.keyboard.press(letter), PAUSE_MS.key];

/** The inputs of a Daily Challenge, by name: round 1 is tapped and the others typed. */
function* decksInputs(table) {
  const press = (name) => tap(name, table.button(name));
  for (const [index, move] of GAME[554].entries()) {
    if (move.type === "market") {
      yield press("Start Market");
      for (const letter of "OBJECTIVE") {
        yield ["a planned letter", () => table.page.keyboard.press(letter), PAUSE_MS.key];
      }
      for (const swap of move.swaps) {
        yield tap("a card for sale", table.upgrade(swap.in));
        yield tap("a swap", table.card(swap.out));
      }
      yield* ["Lock in changes", "Start next round"].map(press);
      continue;
    }
    yield press("Shuffle");
    for (const word of move.words) {
      for (const letter of word) {
        yield index ? key(table.page, letter) : tap("a card", table.card(letter));
      }
      yield press("Play word");
      yield watch(word);
    }
    yield press("Submit Round");
  }
}

/** The inputs of a game of Cardwords, all tapped. */
function* cardwordsInputs(table) {
  for (const { type, word, cards = [] } of MOVES) {
    for (const [at, card] of cards.entries()) yield tap("a letter", table.letter(word[at], card));
    for (const name of type === "pass" ? ["Pass", "Yes, pass"] : ["Play word"]) {
      yield tap(name, table.button(name));
    }
    yield watch(word);
  }
}

/** The inputs of a won run: its odd hands are tapped and the others typed. */
function* runInputs(table) {
  for (const [index, { joker, words }] of WON_RUN.entries()) {
    if (joker) {
      yield tap("a joker", table.offered(joker).locator(".."));
      yield tap("Take", table.button(`Take ${jokerName(joker)}`));
      continue;
    }
    for (const word of words) {
      for (const letter of word) {
        yield index % 4 === 1 ? tap("a card", table.card(letter)) : key(table.page, letter);
      }
      yield tap("Play word", table.page.getByRole("button", { name: /^Play / }));
      yield watch(word);
    }
    yield tap("Bank", table.bank);
  }
}

const GAMES = {
  "Daily Challenge": [() => ({}), decksInputs],
  "Joker Run": [runOn, runInputs],
  Cardwords: [cardwordsOn, cardwordsInputs],
};

async function playGame(table, inputsOf, slowdown) {
  const { page } = table;
  await page.addInitScript(() => localStorage.setItem("wordhand.1.sound", "true"));
  await page.addInitScript(timeInputs);
  await table.open();
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await table.slowCpu(slowdown);
  await table.session.send("Emulation.setEmitTouchEventsForMouse", { enabled: true });

  // From here on, a request that play waited for would stall the game.
  await page.context().setOffline(true);
  const names = [];
  let requests = 0;
  let counted = 0;
  page.on("request", () => requests++);
  for (const [name, perform, pause = PAUSE_MS.tap] of inputsOf(table)) {
    await page.waitForTimeout(pause);
    if (!perform) continue;
    counted = requests;
    names.push(name);
    await perform(table.session);
  }
  await page.waitForFunction(() => !window.delays.some(Number.isNaN));
  const delays = await page.evaluate(() => window.delays);
  await page.context().close();
  return { names, delays, requests: counted };
}

async function slowestInput(newPhone, { slowdown, times }) {
  const games = [];
  for (let i = 0; i < times; i++) {
    const all = { names: [], delays: [], requests: 0 };
    for (const [title, [tableOn, inputsOf]] of Object.entries(GAMES)) {
      const phone = await newPhone();
      const game = await playGame({ ...phone, ...tableOn(phone.page) }, inputsOf, slowdown);
      all.names.push(...game.names.map((name) => `${title}, ${name}`));
      all.delays.push(...game.delays);
      all.requests += game.requests;
    }
    games.push(all);
  }
  const medians = games[0].delays.map((_, input) =>
    median(games.map((game) => game.delays[input])),
  );
  const worst = Math.max(...medians);
  const requests = Math.max(...games.map((game) => game.requests));
  return {
    worst,
    name: games[0].names[medians.indexOf(worst)],
    typical: median(medians),
    slow: games[0].names.filter((_, input) => medians[input] > TARGET_MS),
    inputs: medians.length,
    requests,
  };
}

export function benchPlay() {
  return withPhones(async (newPhone) => {
    const full = await slowestInput(newPhone, { slowdown: 1, times: 3 });
    const slowed = await slowestInput(newPhone, { slowdown: 4, times: 1 });
    return [
      {
        name: `Slowest input to show (${full.name})`,
        value: full.worst,
        unit: "ms",
        atMost: TARGET_MS,
      },
      {
        name: `Inputs over ${TARGET_MS} ms, of ${full.inputs} (${[...new Set(full.slow)].join(", ")})`,
        value: full.slow.length,
        unit: "",
      },
      { name: "Median input to show", value: full.typical, unit: "ms" },
      { name: `Slowest input to show, CPU ÷ 4 (${slowed.name})`, value: slowed.worst, unit: "ms" },
      { name: "Median input to show, CPU ÷ 4", value: slowed.typical, unit: "ms" },
      {
        name: "Requests between the deal and the last submit",
        value: full.requests,
        unit: "",
        atMost: 0,
      },
    ];
  });
}
