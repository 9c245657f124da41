/** A first visit, straight to the table, on a slow phone. */
import { gzipSync } from "node:zlib";
import { median } from "./figures.ts";
import { withPhones } from "./phone.ts";

const VISITS = 7;

/** In the page: plays a word the moment there are cards, and notes when each thing first shows. */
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
  const judged = shown('[aria-label="Remove FUR"]');
  window.timings = shown("[data-card]").then(async (cards) => {
    const input = document.querySelector("input");
    input.value = "FUR";
    input.dispatchEvent(new Event("input", { bubbles: true }));
    dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    const word = await judged;
    return { cards, word, files: performance.getEntriesByType("resource").map((e) => e.toJSON()) };
  });
}

async function visit({ page }) {
  await page.addInitScript(playAtOnce);
  await page.goto("/play/decks", { waitUntil: "commit" });
  const timings = await page.evaluate(() => window.timings);
  await page.context().close();
  return timings;
}

async function gzippedKb(files) {
  const bodies = await Promise.all(files.map(async ({ name }) => (await fetch(name)).bytes()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

export function benchLoad() {
  return withPhones(async (newPhone) => {
    const visits = [];
    // The first warms the server, and is not counted.
    for (let i = 0; i <= VISITS; i++) visits.push(await visit(await newPhone()));
    const [{ files, cards }, ...counted] = visits;
    const scripts = files.filter((file) => file.name.endsWith(".js") && file.startTime < cards);
    const wordsIn = (run) => run.files.find((file) => file.name.endsWith("/words.txt"));
    const caching = (await fetch(wordsIn(visits[0]).name)).headers.get("Cache-Control");
    const seconds = (of) => median(counted.map(of)) / 1000;
    return [
      {
        name: "JavaScript to show the table, gzipped",
        value: await gzippedKb(scripts),
        unit: "KB",
        atMost: 60,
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
      { name: "Cards usable", value: seconds((run) => run.cards), unit: "s", atMost: 1.5 },
      { name: "Lexicon arrived", value: seconds((run) => wordsIn(run).responseEnd), unit: "s" },
      { name: "First word checked", value: seconds((run) => run.word), unit: "s", atMost: 2.2 },
    ];
  });
}
