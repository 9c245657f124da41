import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:https";
import { expect } from "@playwright/test";
import { readSettings, startServer } from "@wordhand/cli/server";
import { generate } from "selfsigned";
import { LAUNCH } from "../support/chromium.ts";
import { today } from "../support/guest.ts";
import { withAuthenticator } from "../support/people.ts";
import { wrapped } from "../support/server.ts";
import { solvedData } from "../support/solved-data.ts";
import { tableOn } from "../support/table.ts";
import { watched } from "../support/watch.ts";

/** A name for loopback that, unlike `localhost`, a browser gives no special trust. */
const NAME = "wordhand.test";
/** Whom the proxy says it heard from. The range is reserved for examples. */
const VISITOR = "203.0.113.7";
const FORGED = {
  "X-Forwarded-For": "198.51.100.1",
  "X-Forwarded-Proto": "https",
  "X-Forwarded-Host": "elsewhere.test",
  "CF-Connecting-IP": "198.51.100.2",
};

const test = watched.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  start: async ({}, use, info) => {
    let server;
    await use(async (env) => {
      const settings = readSettings({ PORT: "0", WORDHAND_DATA: await solvedData(), ...env });
      const bundle = wrapped("echo-entry.js", info.outputPath("bundle"));
      server = await startServer(settings, bundle);
      const { port } = new URL(server.url);
      return { port, url: `http://127.0.0.1:${port}` };
    });
    await server?.stop();
  },
});

// These need a browser of their own, so they share one worker.
test.describe.configure({ mode: "default" });

test.use({
  launchOptions: {
    ...LAUNCH,
    args: [
      `--host-resolver-rules=MAP ${NAME} 127.0.0.1`,
      "--no-proxy-server",
      // The proxy signs its own certificate, and a page with a certificate error gets no passkeys.
      "--ignore-certificate-errors",
    ],
  },
});

async function httpsProxy(port) {
  const { private: key, cert } = await generate([{ name: "commonName", value: NAME }]);
  const proxy = createServer({ key, cert }, (incoming, outgoing) => {
    const { method, url: path } = incoming;
    const headers = {
      ...incoming.headers,
      host: `127.0.0.1:${port}`,
      "x-forwarded-host": incoming.headers.host,
      "x-forwarded-proto": "https",
      "x-forwarded-for": [incoming.headers["x-forwarded-for"] ?? [], VISITOR].flat().join(", "),
    };
    const onward = request({ host: "127.0.0.1", port, method, path, headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

const fetchIn = (page, path, init) =>
  page.evaluate(async (args) => (await fetch(...args)).json(), [path, init]);

/** Plays today's deal as the page's player, and returns its share link, which needs the cookie. */
async function playAndShare(page, origin, server) {
  const { games, path } = await today(server.url);
  await page.goto(`${origin}/icon.svg`);
  await fetchIn(page, "/api/v1/players", { method: "POST" });
  const attempt = `${path}/attempts/${crypto.randomUUID()}`;
  await fetchIn(page, attempt, { method: "PUT", body: JSON.stringify({ moves: games[0] }) });
  return (await fetchIn(page, `${attempt}/share`, { method: "POST" })).url;
}

/** In the page: makes a passkey, and returns the status with which the server takes it. */
async function addPasskey() {
  const post = (path, json) =>
    fetch(`/api/v1/me/passkeys${path}`, { method: "POST", body: JSON.stringify(json) });
  const options = await (await post("/options")).json();
  const publicKey = PublicKeyCredential.parseCreationOptionsFromJSON(options);
  return (await post("", await navigator.credentials.create({ publicKey }))).status;
}

test("behind an HTTPS proxy, with no settings, links, the cookie, passkeys and the address are the visitor's", async ({
  start,
  page,
  context,
}) => {
  const server = await start({});
  const proxy = await httpsProxy(server.port);
  try {
    const origin = `https://${NAME}:${proxy.address().port}`;
    const link = await playAndShare(page, origin, server);
    expect(new URL(link).origin).toBe(origin);
    expect(await context.cookies()).toMatchObject(
      Array(2).fill({ domain: NAME, secure: true, httpOnly: true }),
    );
    await withAuthenticator(page);
    expect(await page.evaluate(addPasskey)).toBe(201);
    const seen = await fetchIn(page, "/api/echo", { headers: FORGED });
    expect(seen).toMatchObject({ origin, address: VISITOR });
    expect(await page.evaluate(async (url) => (await fetch(url)).text(), link)).toContain(
      `${link}/image.png`,
    );
  } finally {
    proxy.close().closeAllConnections();
  }
});

test("plain HTTP allows play and Copy, and no forwarding header is believed", async ({
  start,
  page,
  context,
}) => {
  const server = await start({ HOST: "0.0.0.0" });
  const origin = `http://${NAME}:${server.port}`;
  expect(new URL(await playAndShare(page, origin, server)).origin).toBe(origin);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(await context.cookies()).toMatchObject(
    Array(2).fill({ domain: NAME, secure: false, httpOnly: true }),
  );
  const seen = await fetchIn(page, "/api/echo", { headers: FORGED });
  expect(seen).toEqual({ origin, address: "127.0.0.1" });

  // With no clipboard, Web Locks or `randomUUID`, a newcomer still plays, is scored and shares.
  await context.clearCookies();
  const table = tableOn(page);
  await table.open(`${origin}/play/decks`);
  await table.seed((await today(server.url)).games[0]);
  await expect(table.badge).toContainText(/verified/i);
  await table.button("Copy").click();
  await page.getByRole("button", { name: /^Stay as / }).click();
  await expect(table.button("Copied")).toBeVisible();
});
