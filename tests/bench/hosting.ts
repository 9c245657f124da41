/** `wordhand serve` as a host runs it: its speed through the front door, and its memory. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { descendants, launch, serve } from "../support/command.ts";
import { newGuest, today } from "../support/guest.ts";
import { alternate, request, send } from "./traffic.ts";

const ROUNDS = { rounds: 30, seconds: 25 };
const READS = 1500;
const PLAYERS = 1000;
const ATTEMPTS_EACH = 20;
const IMAGES = 200;
const DEAL = "/api/v1/daily/decks";

async function startBare(role, input) {
  const entry = join(import.meta.dirname, "rig/bare-node-entry.js");
  const { child } = launch([process.execPath, entry, role, input]);
  const port = String(await once(child.stdout, "data")).trim();
  return { hostname: "127.0.0.1", port, stop: () => child.kill() };
}

async function compareReads(origin) {
  const deal = await fetch(new URL(DEAL, origin));
  const answer = { headers: Object.fromEntries(deal.headers), body: await deal.text() };
  const server = await startBare("server", JSON.stringify(answer));
  const proxy = await startBare("proxy", server.port);
  const reads = Array(READS).fill(request("GET", DEAL));
  try {
    const { first, second, ratio } = await alternate(
      ROUNDS,
      () => send(origin, reads),
      () => send(proxy, reads),
    );
    return [
      { name: "Today's deal, through the front door", value: first, unit: "/s" },
      { name: "  a bare Node proxy and server", value: second, unit: "/s" },
      { name: "  against the bare pair", value: ratio, unit: "×", atLeast: 1 / 3 },
    ];
  } finally {
    proxy.stop();
    server.stop();
  }
}

/** Makes every player's attempts, and gives the first of each with the rate at which they went. */
async function play(origin) {
  const { games, path } = await today(origin.origin, ATTEMPTS_EACH);
  const tokens = [];
  while (tokens.length < PLAYERS) {
    tokens.push((await newGuest(origin.origin)).headers.Authorization.split(" ")[1]);
  }
  const attempts = games.flatMap((moves) =>
    tokens.map((token) => ({ path: `${path}/attempts/${crypto.randomUUID()}`, token, moves })),
  );
  const put = ({ path, token, moves }) => request("PUT", path, { token, json: { moves } });
  return { firsts: attempts.slice(0, PLAYERS), rate: await send(origin, attempts.map(put)) };
}

/** Each is another player's, so each is drawn afresh. */
async function drawImages(origin, attempts) {
  const images = [];
  for (const { path, token } of attempts) {
    const init = { method: "POST", headers: { Authorization: `Bearer ${token}` } };
    const { url } = await (await fetch(new URL(`${path}/share`, origin), init)).json();
    images.push(request("GET", `${new URL(url).pathname}/image.png`));
  }
  await send(origin, images);
}

/** The resident memory of a process and all those below it. */
function megabytesOf(pid) {
  const pids = [pid, ...descendants(pid).map((one) => one.pid)];
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", pids.join()], { encoding: "utf8" });
  return sizes.match(/\d+/g).reduce((sum, kibibytes) => sum + kibibytes * 1024, 0) / 1e6;
}

export async function benchHosting() {
  const WORDHAND_DATA = mkdtempSync(join(tmpdir(), "wordhand-bench-"));
  const server = await serve({ WORDHAND_DATA, WORDHAND_RATE_LIMITS: "off" });
  try {
    const origin = new URL(`http://127.0.0.1:${new URL(server.url).port}`);
    const atStart = megabytesOf(server.pid);
    const reads = await compareReads(origin);
    const { firsts, rate } = await play(origin);
    await drawImages(origin, firsts.slice(0, IMAGES));
    const load = `${PLAYERS * ATTEMPTS_EACH} attempts and ${IMAGES} images`;
    return [
      ...reads,
      { name: "Attempts, through the front door", value: rate, unit: "/s" },
      { name: "Memory of all its processes, at the start", value: atStart, unit: "MB" },
      { name: `  after ${load}`, value: megabytesOf(server.pid), unit: "MB", atMost: 500 },
    ];
  } finally {
    await server.stop();
    rmSync(WORDHAND_DATA, { recursive: true, force: true });
  }
}
