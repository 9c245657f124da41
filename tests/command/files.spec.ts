import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { BUNDLE, FOLDERS, runtimeOptions } from "@wordhand/cli/server";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { CLOUDFLARE_ASSETS } from "../support/cloudflare.ts";
import { startGame } from "../support/server.ts";

const WORDS = "/dictionary/1/en-GB-1/words.txt";
const MISSING = `/assets/gone.js /assets/gone /assets/ /dictionary/gone /dictionary/1/en-GB-9/words.txt
  /favicon.ico /robots.txt /gone.php /play/gone.css /.well-known/gone /sw.js.br /.assetsignore`;
const PAGES = "/leagues /play/decks/2089-12-01 /league/an-invite. /no/such/page /_headers";

let hosts;

async function startAsOnCloudflare(data) {
  const options = { ...runtimeOptions({ data }, BUNDLE), assets: CLOUDFLARE_ASSETS };
  const runtime = new Miniflare(convertV4MiniflareOptions(options));
  return { url: (await runtime.ready).origin, stop: () => runtime.dispose() };
}

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  hosts = await Promise.all([startGame(), startAsOnCloudflare(test.info().outputPath("data"))]);
});

test.afterAll(() => Promise.all(hosts.map((host) => host.stop())));

test("on both hosts a missing file is a 404 that nothing may keep", async () => {
  for (const url of hosts.flatMap((host) => MISSING.split(/\s+/).map((path) => host.url + path))) {
    const { status, headers } = await fetch(url);
    expect([status, headers.get("Cache-Control")], url).toEqual([404, "no-store"]);
    expect(headers.get("Content-Type")).not.toContain("html");
  }
});

test("on both hosts any other address gets the page, to be checked on each visit", async () => {
  for (const url of hosts.flatMap((host) => PAGES.split(" ").map((path) => host.url + path))) {
    const page = await fetch(url);
    expect([page.status, await page.text()], url).toEqual([
      200,
      expect.stringContaining('id="app"'),
    ]);
    expect(page.headers.get("Cache-Control")).toBe("public, max-age=0, must-revalidate");
    const again = await fetch(url, { headers: { "If-None-Match": page.headers.get("ETag") } });
    expect(again.status, url).toBe(304);
  }
});

test("on both hosts Home and the tables are drawn by the Worker", async () => {
  for (const url of hosts.flatMap(({ url }) =>
    ["/", "/play/decks", "/play/cardwords"].map((path) => url + path),
  )) {
    const page = await fetch(url);
    expect([page.headers.get("Cache-Control"), await page.text()], url).toEqual([
      "no-cache",
      expect.stringContaining('<div id="app" data-drawn="">'),
    ]);
  }
});

test("a served game answers for a file as Cloudflare does", async () => {
  async function answerOf(url, method) {
    const answer = await fetch(url, { method, redirect: "manual" });
    const ofTransport =
      /^(date|etag|vary|connection|keep-alive|transfer-.*|content-(len|enc).*|cf-.*)$/;
    const headers = [...answer.headers]
      .filter(([name]) => !ofTransport.test(name))
      // The two differ in where and how they say that text is UTF-8.
      .map(([name, value]) => [name, value.replace(/; charset=utf-8$/i, "")]);
    // A page's preview names the host that it came from.
    const body = (await answer.text()).replaceAll(new URL(url).origin, "");
    return { status: answer.status, headers, body };
  }
  const built = readFileSync(join(FOLDERS.client, "index.html"), "utf8").match(/\/assets\/[^"]+/g);
  const others = `/offline.html /index.html?a=b /index /play/decks/ /play/decks.html /sw.js /icon.svg
    /icon-192.png /manifest.webmanifest /leagues /assets/gone.js ${WORDS}`;
  for (const path of [...built, ...others.split(/\s+/)]) {
    for (const method of ["GET", "HEAD"]) {
      const [ours, theirs] = await Promise.all(
        hosts.map(({ url }) => answerOf(url + path, method)),
      );
      expect(ours, `${method} ${path}`).toEqual(theirs);
    }
  }
  for (const { url } of hosts) expect((await answerOf(`${url}/sw.js`, "POST")).status).toBe(405);
});

test("a file is sent as the build compressed it, and says that it varies", async () => {
  const copies = {
    "gzip, br": ["br", ".br"],
    "gzip, br;q=0": ["gzip", ".gz"],
    identity: [null, ""],
  };
  for (const [accepted, [encoding, ending]] of Object.entries(copies)) {
    const answer = await fetch(hosts[0].url + WORDS, { headers: { "Accept-Encoding": accepted } });
    expect(answer.headers.get("Vary")).toBe("Accept-Encoding");
    expect(answer.headers.get("Content-Encoding")).toBe(encoding);
    const { length } = readFileSync(join(FOLDERS.client, WORDS + ending));
    expect(answer.headers.get("Content-Length")).toBe(String(length));
    expect(await answer.text()).toBe(readFileSync(join(FOLDERS.client, WORDS), "utf8"));
  }
});
