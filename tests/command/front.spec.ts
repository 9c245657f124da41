import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { serve } from "../support/command.ts";
import { playToday } from "../support/guest.ts";
import { connectTo, exchange, head, statusesIn } from "../support/raw-http.ts";
import { solvedData } from "../support/solved-data.ts";

const CLOSE = "Connection: close";
const MEGABYTE = "x".repeat(1_000_000);

let server;
let data;

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  data = await solvedData();
  for (const folder of ["default", "miniflare-CacheObject", "not-ours"]) {
    mkdirSync(join(data, "cache", folder), { recursive: true });
    writeFileSync(join(data, "cache", folder, "old"), "");
  }
  server = await serve({ WORDHAND_DATA: data });
});

test.afterAll(() => server.stop());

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

test("a large body is refused before it is sent", async () => {
  const socket = connectTo(server.url);
  socket.write(head("POST /api/v1/verify", "Content-Length: 1000000000"));
  expect(statusesIn(String(await once(socket, "data")))).toEqual([413]);
  socket.destroy();
});

test("the Worker's longer answers are compressed", async () => {
  const { headers } = await fetch(`${server.url}/api/v1/openapi.json`);
  expect(headers.get("Content-Encoding")).toBe("gzip");
  expect(headers.get("Vary")).toBe("Accept-Encoding");
});

test("no host that an image or a board is asked for by puts anything on disk", async () => {
  const { page, path } = await playToday(server.url);
  for (const port of [1, 2, 3]) {
    for (const wanted of [`${page}/image.png`, `${path}/leaderboard`]) {
      const request = head(`GET ${wanted}`, CLOSE).replace("localhost", `localhost:${port}`);
      expect(statusesIn(await exchange(server.url, request))).toEqual([200]);
    }
  }
  expect(readdirSync(join(data, "cache"))).toEqual(["not-ours"]);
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
