import { closeOf } from "@wordhand/engine";
import { beforeEach, expect, test } from "vitest";
import { as, dealKnownCards, GAME, linkTo, signUp } from "./play.ts";
import { broken, fetchFromWorker, newIsolate, passSeconds, setClock, TODAY } from "./world.ts";

let guest = {};
let id = "";
beforeEach(async () => {
  await dealKnownCards();
  guest = await signUp();
  id = await linkTo(guest, GAME[554]);
});

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };
const decoded = (text) => text.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]);

/** A page as a parser finds it: its elements with their attributes' names, its tags, and its text. */
async function open(path = `/s/${id}`) {
  const response = await fetchFromWorker(path);
  const found = { elements: [], tags: {}, title: "", bdi: "" };
  const collect = (name) => ({
    text({ text }) {
      found[name] += text;
    },
  });
  const source = await new HTMLRewriter()
    .on("*", {
      element(element) {
        const attributes = Object.fromEntries(element.attributes);
        found.elements.push([element.tagName, ...Object.keys(attributes)].join(" "));
        const tag = attributes.property ?? attributes.name;
        if (tag && element.tagName === "meta") found.tags[tag] = decoded(attributes.content);
      },
    })
    .on("title", collect("title"))
    .on("bdi", collect("bdi"))
    .transform(response)
    .text();
  const { status, headers } = response;
  return {
    ...found,
    title: decoded(found.title),
    bdi: decoded(found.bdi),
    status,
    headers,
    source,
  };
}

test("a link's page reads without JavaScript, unfurls, and keeps the client's shell", async () => {
  const { title, tags, source, headers, elements } = await open();
  expect(title).toBe(`${guest.player.name} scored 554 at Wordhand`);
  expect(tags).toMatchObject({
    description:
      "Daily Challenge · No. 1 · 14 Mar 2090. Won the crown. Rounds of 158, 201, 201. Can you beat it?",
    "og:title": title,
    "og:url": `https://wordhand.test/s/${id}`,
    "og:image": expect.stringContaining(`https://wordhand.test/s/${id}/image.png`),
    "twitter:card": "summary_large_image",
    "twitter:image": tags["og:image"],
  });
  expect(source).toContain("<span>Round 1: 8 letters ×4, 4 letters, 3 letters</span> <b>158</b>");
  expect(source).toContain(`href="/play/decks/${TODAY}?against=${id}">Play this deal</a>`);
  expect(source).toContain("Fifteen letter cards, three rounds of three words");
  expect(source).not.toMatch(/A daily game|Loading|data-static/);
  expect(elements.filter((element) => /script|style/.test(element))).toEqual(["script type src"]);
  expect(headers.get("Content-Security-Policy")).toContain("default-src 'self'");
  expect(headers.get("ETag")).toBeNull();
});

test("a link to a late game says that it is unranked", async () => {
  setClock(closeOf(TODAY));
  const { source } = await open(`/s/${await linkTo(guest, GAME[57])}`);
  expect(source).toContain(">Played after the day closed, so unranked.<");
});

test.each([
  ["/", "Wordhand", /daily word-card game/],
  ["/league/an-invite", "Join my Wordhand league", /daily word-card game/],
  ["/friend/an-invite", "Be my friend on Wordhand", /daily word-card game/],
  ["/practice/cardwords/a-deal", "Play this Wordhand deal", /pack of playing cards/],
])("%s unfurls with an image", async (path, title, description) => {
  expect((await open(path)).tags).toMatchObject({
    "og:title": title,
    "og:description": expect.stringMatching(description),
    "og:url": `https://wordhand.test${path}`,
    "og:image": "https://wordhand.test/preview.png",
  });
});

test.each([
  ["</title><script>a(1)</script>"],
  [`"><img onerror='a'> &amp; $&`],
  ["🎉 Zoë 👨‍👩‍👧"],
  ["שלום עולם"],
  ["山田太郎"],
  ["\u2069\u202eBob\n\0Lee", "Bob Lee"],
  ["Nguye\u0302\u0303n", "Nguyễn"],
  [`A${"👍🏽".repeat(29)}`],
])("an awkward name stays text in the page and its tags: %#", async (name, shown = name) => {
  const plain = await open();
  await as(guest, "PATCH", "/me", { name });
  passSeconds(60);
  const { elements, bdi, title, tags } = await open();
  expect(elements).toEqual(plain.elements);
  expect(bdi).toBe(shown);
  const isolated = /^[ -~]+$/.test(shown) ? shown : `\u2068${shown}\u2069`;
  expect(title).toBe(`${isolated} scored 554 at Wordhand`);
  expect([tags["og:title"], tags["twitter:title"]]).toEqual([title, title]);
  expect((await fetchFromWorker(`/s/${id}/image.png`)).status).toBe(200);
});

test("no cache may keep an open day's view past the close, or any view for long", async () => {
  const seen = async (time) => {
    setClock(time);
    const { headers, tags } = await open();
    const image = await fetchFromWorker(`/s/${id}/image.png`);
    expect(image.headers.get("Cache-Control")).toBe(headers.get("Cache-Control"));
    const maxAge = Number(/max-age=(\d+)/.exec(headers.get("Cache-Control"))[1]);
    return { maxAge, url: tags["og:image"], bytes: (await image.bytes()).join() };
  };
  const early = await seen(Date.now());
  const last = await seen(closeOf(TODAY) - 9500);
  const closed = await seen(closeOf(TODAY));
  expect([early.maxAge, last.maxAge, closed.maxAge]).toEqual([120, 9, 120]);
  expect(last.url).toBe(early.url);
  expect(closed.url).not.toBe(early.url);
  expect(closed.bytes === early.bytes).toBe(false);
});

test.each(["/s/1001AAAAAAAAAAAA", "/s/%3Cb%3E", "/s/%E0%A4%A", "/s/", "/s/a/b", "/s/a/image.png"])(
  "%s is a real 404 page, which the client leaves alone",
  async (path) => {
    const { status, headers, source } = await open(path);
    expect(status).toBe(404);
    expect(headers.get("Content-Type")).toMatch(/^text\/html/);
    expect(headers.get("Cache-Control")).toBe("no-store");
    expect(source).toMatch(/<div id="app" data-static="">.*<h1>Result not found<\/h1>/s);
  },
);

test("a link whose shard is down says to try again, not that it is gone", async () => {
  newIsolate({ SHARDS: broken() });
  const { status, headers, source } = await open();
  expect([status, headers.get("Retry-After")]).toEqual([503, "2"]);
  expect(source).toContain("Try again in a moment");
});

test.each([
  "/",
  ".",
  ")",
  "/).",
  "%20",
  "%20Beat%20that",
  "%0A",
  "%E2%80%8B",
  "%",
  "!?utm_source=x",
])("a link with %s stuck to its end gives the same page", async (stuck) => {
  const { status, tags } = await open(`/s/${id}${stuck}`);
  expect([status, tags["og:url"]]).toEqual([200, `https://wordhand.test/s/${id}`]);
});
