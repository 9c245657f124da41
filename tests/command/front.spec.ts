/** One `wordhand serve`, with no setting but the operator's token, as callers of all kinds meet it. */
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import * as fc from "fast-check";
import { descendants, serve, survivors } from "../support/command.ts";
import { get, newGuest, playToday } from "../support/guest.ts";
import { oddRequests, sendOdd } from "../support/odd-requests.ts";
import { connectTo, exchange, head, statusesIn } from "../support/raw-http.ts";
import { enterRoom, makeRoom } from "../support/rooms.ts";
import { OPERATOR_TOKEN } from "../support/server.ts";
import { solvedData } from "../support/solved-data.ts";

const CLOSE = "Connection: close";
const MEGABYTE = "x".repeat(1_000_000);
const OPERATOR = { Authorization: `Bearer ${OPERATOR_TOKEN}` };
const RESTORE = "POST /api/v1/operator/restore/pages";

/** What the docs have nginx send. The addresses are from a range that is reserved for examples. */
const proxiedFor = (visitor) => ({
  "X-Forwarded-For": `203.0.113.${visitor}`,
  "X-Forwarded-Host": "wordhand.test",
  "X-Forwarded-Proto": "https",
});

let server;
let data;

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  data = await solvedData();
  server = await serve({ WORDHAND_DATA: data, WORDHAND_OPERATOR_TOKEN: OPERATOR_TOKEN });
});

test.afterAll(() => server.stop());

test("a proxy on loopback gets https links, Secure cookies, sockets and each caller's own limit", async () => {
  const Origin = "https://wordhand.test";
  const post = (path, headers) => fetch(`${server.url}/api/v1${path}`, { method: "POST", headers });
  const cookies = (await post("/players", { ...proxiedFor(1), Origin })).headers.getSetCookie();
  expect(cookies[0]).toMatch(/; Secure/);

  const headers = { ...(await newGuest(server.url)).headers, ...proxiedFor(1), Origin };
  const { code, url } = await makeRoom(server.url, { headers });
  expect(url).toBe(`${Origin}/r/${code}`);
  const host = await enterRoom(server.url, code, { headers });
  expect(host.state.phase).toBe("lobby");
  host.socket.close();

  const guess = async (visitor) =>
    (await post("/operator/players/search", proxiedFor(visitor))).status;
  await expect.poll(() => Promise.all(Array(130).fill(2).map(guess))).toContain(429);
  expect(await guess(3)).toBe(401);
  expect(server.log()).not.toContain("X-Forwarded");
});

test("a proxy that forwards no headers is named in the log and to the operator, with the cure", async () => {
  const { code } = await makeRoom(server.url, await newGuest(server.url));
  const browser = ["Connection: Upgrade", "Upgrade: websocket", "Origin: https://wordhand.test"];
  const upgrade = head(`GET /api/v1/rooms/${code}/socket?screen`, ...browser);
  expect(statusesIn(await exchange(server.url, upgrade))).toEqual([403]);
  const { jobs } = await get(`${server.url}/api/v1/operator/overview`, OPERATOR);
  const { healthy, detail } = jobs.find(({ name }) => name === "Proxy");
  expect([healthy, detail]).toEqual([
    false,
    expect.stringMatching(/wordhand.test.*X-Forwarded-Host/),
  ]);
  expect(server.log()).toContain(detail);
});

/** The TCP ports that a process listens on, as Linux lists them. */
function portsOf(pid) {
  // `ls` lists the rest, though it fails, if a connection closes while it reads.
  const open = spawnSync("ls", ["-l", `/proc/${pid}/fd`], { encoding: "utf8" }).stdout;
  return readFileSync("/proc/net/tcp", "utf8")
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter((columns) => columns[3] === "0A" && open.includes(`socket:[${columns[9]}]`))
    .map(([, address]) => Number.parseInt(address.split(":")[1], 16));
}

test("every private port refuses a request without the process's secret", async () => {
  test.skip(process.platform !== "linux", "The server's ports are read from /proc.");
  const ports = [server, ...descendants(server.pid)]
    .flatMap(({ pid }) => portsOf(pid))
    .filter((port) => port !== Number(new URL(server.url).port));
  expect(ports).toHaveLength(3);
  const paths = ["/api/v1/health", "/cdn-cgi/local/scheduled", "/cdn-cgi/image/width=1/icon.svg"];
  for (const port of ports) {
    for (const path of paths) {
      const headers = ["CF-Wordhand-Secret: a-guess", "CF-Wordhand-Jobs: run", CLOSE];
      const request = head(`GET http://localhost${path}`, ...headers);
      const [status] = statusesIn(await exchange(`http://127.0.0.1:${port}`, request));
      expect(status, `${port} ${path}`).toBe(403);
    }
  }
  const asked = { "CF-Wordhand-Jobs": "run" };
  expect(await get(`${server.url}/api/v1/health`, asked)).toMatchObject({ status: "ok" });
  expect((await fetch(`${server.url}/cdn-cgi/local/scheduled`)).status).toBe(404);
});

test("a second server on the same port says so", async () => {
  const PORT = new URL(server.url).port;
  const second = await serve({ PORT, WORDHAND_DATA: await solvedData() });
  const errors = expect.stringContaining(`Port ${PORT} is already in use`);
  expect(await second.ended).toEqual({ status: 1, errors });
});

test("a caller who half-closes after a whole request is answered", async () => {
  for (const path of ["/icon.svg", "/api/v1/daily/decks"]) {
    const answer = await text(connectTo(server.url).end(head(`GET ${path}`)));
    expect(statusesIn(answer), path).toEqual([200]);
  }
});

test("a proxy that speaks HTTP/1.0, as nginx may, gets no chunks", async () => {
  const request = head("GET /").replace("1.1", "1.0");
  const [headers, body] = (await exchange(server.url, request)).split("\r\n\r\n");
  expect(headers).not.toMatch(/chunked/i);
  expect(body).toMatch(/^<!doctype html>/i);
});

test("headers about the connection get an ordinary answer, on any path", async () => {
  for (const path of ["/", "/leagues", "/api/v1/health"]) {
    for (const headers of [
      ["Trailer: x"],
      ["TE: trailers"],
      ["Connection: Upgrade", "Upgrade: h2c"],
    ]) {
      const answer = await exchange(server.url, head(`GET ${path}`, ...headers, CLOSE));
      expect(statusesIn(answer), `${path} ${headers}`).toEqual([200]);
    }
  }
});

test("a large body is 413 every time, however it is framed, and the connection goes on", async () => {
  const stated = head("POST /api/v1/verify", `Content-Length: ${MEGABYTE.length}`) + MEGABYTE;
  const chunks = `${MEGABYTE.length.toString(16)}\r\n${MEGABYTE}\r\n0\r\n\r\n`;
  const chunked = head("POST /api/v1/verify", "Transfer-Encoding: chunked") + chunks;
  const uploads = Array(10).fill([stated, chunked]).flat();
  const answers = await exchange(server.url, ...uploads, head("GET /api/v1/health", CLOSE));
  expect(statusesIn(answers)).toEqual([...Array(20).fill(413), 200]);

  const refusal = await fetch(`${server.url}/api/v1/verify`, { method: "POST", body: MEGABYTE });
  expect(await refusal.json()).toMatchObject({ status: 413, code: "too-large" });
  expect(refusal.headers.get("Content-Type")).toBe("application/problem+json");
  expect(refusal.headers.get("X-Content-Type-Options")).toBe("nosniff");
});

test("a body that is too large, or a restore without the token, is refused before it is sent", async () => {
  for (const [status, request] of [
    [413, head("POST /api/v1/verify", "Content-Length: 1000000000")],
    [413, head(RESTORE, "Content-Length: 5000000", `Authorization: ${OPERATOR.Authorization}`)],
    [401, head(RESTORE, "Content-Length: 4000000")],
  ]) {
    const socket = connectTo(server.url);
    socket.write(request);
    expect(statusesIn(String(await once(socket, "data")))).toEqual([status]);
    socket.destroy();
  }
});

test("the Worker's longer answers are compressed", async () => {
  const { headers } = await fetch(`${server.url}/api/v1/openapi.json`);
  expect(headers.get("Content-Encoding")).toBe("gzip");
  expect(headers.get("Vary")).toBe("Accept-Encoding");
});

test("no host that an image or a board is asked for by puts a cache on disk", async () => {
  const { page, path } = await playToday(server.url);
  for (const port of [1, 2, 3]) {
    for (const wanted of [`${page}/image.png`, `${path}/leaderboard`]) {
      const request = head(`GET ${wanted}`, CLOSE).replace("localhost", `localhost:${port}`);
      expect(statusesIn(await exchange(server.url, request))).toEqual([200]);
    }
  }
  expect(readdirSync(data)).not.toContain("cache");
});

test("an upload that its sender abandons is not logged", async () => {
  const before = server.log();
  for (const framing of ["Content-Length: 900", "Transfer-Encoding: chunked"]) {
    const socket = connectTo(server.url);
    socket.write(`${head("POST /api/v1/verify", framing)}5\r\n{"for\r\n`);
    // By the time that another request is answered, the server has begun on this one.
    await fetch(`${server.url}/api/v1/health`);
    await once(socket.destroy(), "close");
  }
  await fetch(`${server.url}/api/v1/daily/decks`);
  expect(server.log().slice(before.length)).not.toMatch(/request-|error/i);
});

test("no odd header, framing, size or hang-up ends the server, hangs it or is logged as a bug", async () => {
  const processes = descendants(server.pid);
  const before = server.log();
  const seen = new Set();
  const isAnswered = async (request) => {
    const status = await sendOdd(server.url, request);
    seen.add(status);
    // 501 is workerd's word for a method that it does not know.
    expect([500, 502, 503]).not.toContain(status);
  };
  const runs = { seed: 12, numRuns: 300, endOnFailure: true };
  await fc.assert(fc.asyncProperty(oddRequests, isAnswered), runs);
  expect([...seen]).toEqual(expect.arrayContaining([200, 400, 404, 405, 413]));
  expect(survivors(processes)).toEqual(processes);
  expect(server.log().slice(before.length)).not.toMatch(/request-|error|warning/i);
});

test("wrong tokens from one peer are capped, whatever addresses it passes on, and play goes on", async () => {
  const guess = (_, at) => head(RESTORE, `X-Forwarded-For: 198.51.100.${at}`);
  const batch = [...Array.from({ length: 90 }, guess), head("GET /api/v1/health", CLOSE)];
  const answers = [];
  // Twice the cap, since the minute that it is counted in may end meanwhile.
  while (answers.length < 2100 && !answers.includes(429)) {
    answers.push(...statusesIn(await exchange(server.url, ...batch)));
  }
  expect(answers.slice(0, 500)).not.toContain(429);
  expect(answers.slice(-2)).toEqual([429, 200]);
  const headers = { ...OPERATOR, ...proxiedFor(9) };
  expect((await fetch(`${server.url}/api/v1/operator/reports`, { headers })).status).toBe(429);
});

test("past the cap on wrong room codes, a peer is refused every code, except for members returning", async () => {
  const [member, stranger] = [await newGuest(server.url), await newGuest(server.url)];
  const { code } = await makeRoom(server.url, member);
  const statusFor = async ({ headers }, tried = code) =>
    (await fetch(`${server.url}/api/v1/rooms/${tried}`, { headers })).status;
  const guess = (_, at) => head("GET /api/v1/rooms/x", `X-Forwarded-For: 198.51.100.${at}`);
  const batch = [...Array.from({ length: 90 }, guess), head("GET /api/v1/health", CLOSE)];
  // It is tried again if the minute that the guesses are counted in ends meanwhile.
  await expect(async () => {
    for (let sent = 0; sent < 1000; sent += 90) await exchange(server.url, ...batch);
    expect([await statusFor(stranger), await statusFor(member, "BCFHJL")]).toEqual([429, 429]);
  }).toPass({ timeout: 60_000 });

  expect(await statusFor(member)).toBe(200);
  const { state, socket } = await enterRoom(server.url, code, member);
  expect(state.phase).toBe("lobby");
  socket.close();
});
