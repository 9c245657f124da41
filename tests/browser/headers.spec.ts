import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";
import { watch } from "../support/watch.ts";

const SAFETY = /-policy$|^strict-transport-security$|^x-content-type-options$/;

test("files, pages, images, answers and refusals all carry the same strict headers", async ({
  server,
  day,
  request,
}) => {
  const { token, attempt } = await server.playAsGuest(day, GAME[554]);
  const { url } = await server.api("POST", `${attempt}/share`, { token });
  async function safetyOf(path) {
    const headers = Object.entries((await request.get(path)).headers());
    return Object.fromEntries(headers.filter(([name]) => SAFETY.test(name)));
  }

  const ofHome = await safetyOf("/offline");
  expect(Object.keys(ofHome)).toHaveLength(6);
  expect(ofHome["content-security-policy"]).toMatch(/^default-src 'self'; .*ancestors 'none'/);
  const butForFonts = ofHome["content-security-policy"].replace("font-src 'self' data:;", "");
  expect(butForFonts).not.toMatch(/unsafe|\*|:/);
  const script = /\/assets\/[^"]+\.js/.exec(await (await request.get("/")).text())[0];
  const files = ["/leagues", "/sw.js", script];
  const ofWorker = [url, `${url}/image.png`, "/s/none", "/api/v1/daily/decks", "/api/v1/none"];
  for (const path of [...files, ...ofWorker]) expect(await safetyOf(path), path).toEqual(ofHome);
  for (const path of ["/", "/play/decks"]) {
    const drawn = await safetyOf(path);
    const ownHashes = /(; (script|style)-src 'self'( 'sha256-[\w+/]+=')+){2}$/;
    drawn["content-security-policy"] = drawn["content-security-policy"].replace(ownHashes, "");
    expect(drawn, path).toEqual(ofHome);
  }
});

test("markup that reaches a page can run no script, and a test notices", async ({ browser }) => {
  const context = await browser.newContext();
  const injecting = watch(context, async () => {
    const page = await context.newPage();
    await page.goto("/");
    const blocked = context.waitForEvent("weberror");
    await page.evaluate(() => {
      document.body.insertAdjacentHTML("beforeend", '<img src="/none" onerror="window.ran = 1">');
    });
    await blocked;
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
  await expect(injecting).rejects.toThrow("script-src-attr blocked inline");
  await context.close();
});
