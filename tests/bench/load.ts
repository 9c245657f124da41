/** A first visit, straight to the table, on a slow phone. */
import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { median } from "./figures.ts";
import { withPhones } from "./phone.ts";

const VISITS = 7;
const SCRIPT_KB = 60;

/** In the page: types a word the moment the cards are painted, and notes when each thing first shows. */
function playAtOnce() {
  const shown = (selector) =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        watcher.disconnect();
        // A task queued from a frame callback runs once that frame is painted.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      watcher.observe(document, { childList: true, subtree: true });
    });
  window.button = shown("button");
  const painted = shown('[data-card="14"]');
  painted.then(() => {
    const press = (key) =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    for (const key of [..."fur", "Enter"]) press(key);
  });
  const judged = shown('[aria-label="Remove FUR"]');
  window.timings = shown("#app:not([data-drawn]) [data-card]").then(async (cards) => {
    const word = await judged;
    while (
      !performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/words.txt"))
    )
      await new Promise((resolve) => setTimeout(resolve, 100));
    const files = performance.getEntriesByType("resource").map((entry) => entry.toJSON());
    return { painted: await painted, cards, word, files };
  });
}

async function visit({ page }, url, timing) {
  await page.addInitScript(playAtOnce);
  await page.goto(url, { waitUntil: "commit" });
  const result = await page.evaluate((name) => window[name], timing);
  await page.context().close();
  return result;
}

/** The least that a page can be, to compare with. */
async function serveOneButton() {
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end('<!doctype html><html lang="en"><title>Button</title><button>Play</button>');
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

async function gzippedKb(files) {
  const bodies = await Promise.all(files.map(async ({ name }) => (await fetch(name)).bytes()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/** Home's page names every script that it needs to be live. */
async function homeScripts(origin) {
  const html = await (await fetch(origin)).text();
  return Array.from(html.matchAll(/(?:src|href)="(\/[^"]+\.js)"/g), ([, path]) => ({
    name: origin + path,
  }));
}

export function benchLoad() {
  return withPhones(async (newPhone, server) => {
    const oneButton = await serveOneButton();
    const visits = [];
    // The first warms the server, and is not counted.
    for (let i = 0; i <= VISITS; i++) {
      const button = await visit(await newPhone(), oneButton, "button");
      visits.push({ button, ...(await visit(await newPhone(), "/play/decks", "timings")) });
    }
    const [{ files, cards }, ...counted] = visits;
    // What loads behind the first screen is asked for as that is painted, and has yet to arrive.
    const scripts = files.filter((file) => file.name.endsWith(".js") && file.responseEnd < cards);
    const wordsIn = (run) => run.files.find((file) => file.name.endsWith("/words.txt"));
    const caching = (await fetch(wordsIn(visits[0]).name)).headers.get("Cache-Control");
    const seconds = (of) => median(counted.map(of)) / 1000;
    const ratio = (of) => seconds(of) / seconds((run) => run.button);
    return [
      {
        name: "JavaScript to make the table live, gzipped",
        value: await gzippedKb(scripts),
        unit: "KB",
        atMost: SCRIPT_KB,
      },
      {
        name: "JavaScript to make Home live, gzipped",
        value: await gzippedKb(await homeScripts(server.url)),
        unit: "KB",
        atMost: SCRIPT_KB,
      },
      {
        name: "Lexicon, as sent",
        value: wordsIn(visits[0]).encodedBodySize / 1000,
        unit: "KB",
        atMost: 200,
      },
      {
        name: "Lexicon, cached as immutable for",
        value: Number(/max-age=(\d+), immutable/.exec(caching)?.[1] ?? 0) / 86_400,
        unit: "days",
        atLeast: 365,
      },
      { name: "A page with one button", value: seconds((run) => run.button), unit: "s" },
      { name: "Cards painted", value: seconds((run) => run.painted), unit: "s" },
      { name: "  against that page", value: ratio((run) => run.painted), unit: "×", atMost: 2.5 },
      { name: "Cards usable", value: seconds((run) => run.cards), unit: "s" },
      { name: "  against that page", value: ratio((run) => run.cards), unit: "×", atMost: 4.5 },
      { name: "Lexicon arrived", value: seconds((run) => wordsIn(run).responseEnd), unit: "s" },
      {
        name: "A word typed at the paint is accepted",
        value: seconds((run) => run.word),
        unit: "s",
      },
      { name: "  against that page", value: ratio((run) => run.word), unit: "×", atMost: 6 },
    ];
  });
}
