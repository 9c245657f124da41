import { env } from "cloudflare:workers";
import { lexicon } from "@wordhand/dictionary/bundled";
import { readFilter } from "@wordhand/dictionary/filter";
import { decodeBase64 } from "hono/utils/encode";
import { beforeEach, expect, test, vi } from "vitest";
import { DEAL, dealKnownCards, markSolved } from "./play.ts";
import { broken, fetchFromWorker, newIsolate, setClock, TODAY, TOMORROW } from "./world.ts";

const anyPageAt = async (path) => (await fetchFromWorker(path)).text();
/** A busy machine may be sent the plain page first. */
const pageAt = (path) =>
  vi.waitUntil(() => anyPageAt(path).then((html) => html.includes("data-drawn") && html), 20_000);
const lettersIn = (html) =>
  Array.from(html.matchAll(/class="letter"[^>]*>(\w)</g), ([, letter]) => letter).join("");
const dealsIn = (html) => JSON.parse(/id="deals">(.*?)<\/script>/.exec(html)[1]);

beforeEach(async () => {
  await dealKnownCards();
  await markSolved(TODAY);
  newIsolate({ ASSETS: env.ASSETS });
});

test("the table's page has today's cards, with every game's deals and targets", async () => {
  setClock(`${TODAY}T12:02Z`);
  await markSolved(TOMORROW);
  await (await fetchFromWorker(`/api/v1/daily/decks/${TODAY}/targets`)).text();
  const html = await pageAt("/play/decks");
  expect(lettersIn(html)).toBe(DEAL.deck);
  expect(html).not.toMatch(/ style=/);
  expect(dealsIn(html)).toMatchObject([
    { game: "decks", day: TODAY, deal: DEAL, number: 1, targets: { everyday: 500 } },
    { game: "run", day: TODAY },
    { game: "cardwords", day: TODAY },
  ]);
});

test.each(["/", "/play/decks"])(
  "%s brings a small filter of the opening deck's words",
  async (path) => {
    const [, text] = /id="opening-words">(.*?)</.exec(await pageAt(path));
    const filter = readFilter(decodeBase64(text).buffer);
    const words = lexicon("en-GB-1")
      .within(DEAL.deck)
      .filter((word) => word.length >= 3);
    expect(words.filter((word) => !filter.has(word))).toEqual([]);
    expect(["XIC", "UFR", "HAZEL"].filter(filter.has)).toEqual([]);
    expect(text.length).toBeLessThan(3 * words.length);
  },
);

test("the page changes at midnight, and never shows tomorrow's cards before", async () => {
  await markSolved(TOMORROW);
  setClock(`${TODAY}T23:59:59.999Z`);
  expect(await pageAt("/play/decks")).not.toContain(TOMORROW.concat('","dictionary'));
  setClock(`${TOMORROW}T00:00Z`);
  const html = await pageAt("/play/decks");
  expect(dealsIn(html)[0].day).toBe(TOMORROW);
  expect(lettersIn(html)).toBe(dealsIn(html)[0].deal.deck);
  expect(html).toContain("No. 2 · first try");
});

test.each(["/", "/play/decks"])("%s gives a link's preview in its first 4 KB", async (path) => {
  const html = await pageAt(path);
  expect(html).toContain("<style>");
  expect(html.slice(0, 4000)).toMatch(/charset.*og:title.*twitter:image:alt.*<title>/s);
});

test.each([["KV", "BOARDS"], ["RENDERER"]])(
  "while %s is down, the client's plain page is sent",
  async (...down) => {
    newIsolate(Object.fromEntries(down.map((binding) => [binding, broken()])));
    expect(await anyPageAt("/")).toContain('<div id="app">Loading');
  },
);
