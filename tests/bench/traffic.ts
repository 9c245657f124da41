/** Load over plain sockets. `fetch` costs more than a bare route does, and would flatter a ratio. */
import { once } from "node:events";
import { connect } from "node:net";
import { GAME } from "../support/games.ts";
import { median } from "./figures.ts";
import { DAY, tokenOf } from "./rig/cast.ts";

const CONNECTIONS = 16;
const FEWEST_ROUNDS = 7;
const PATIENCE_MS = 60_000;

export const TODAY = `/api/v1/daily/decks/${DAY}`;

export function request(method, path, { token, json } = {}) {
  const body = json ? JSON.stringify(json) : "";
  const lines = [
    `${method} ${path} HTTP/1.1`,
    "Host: localhost",
    ...(token ? [`Authorization: Bearer ${token}`] : []),
    ...(body ? ["Content-Type: application/json", `Content-Length: ${body.length}`] : []),
  ];
  return Buffer.from(`${lines.join("\r\n")}\r\n\r\n${body}`);
}

export function attempt(token, score, day = DAY) {
  const path = `/api/v1/daily/decks/${day}/attempts/${crypto.randomUUID()}`;
  return request("PUT", path, { token, json: { moves: GAME[score] } });
}

/**
 * Gives a maker of attempts by players who have yet to play. Half are a player's first of the day,
 * a quarter a second that beats it, and a quarter a second that does not.
 */
export function attemptMix(shards = 1) {
  let next = 0;
  const nextToken = () => tokenOf(1 + (next % shards), Math.floor(next++ / shards));
  return (count) => {
    const tokens = Array.from({ length: count / 2 }, nextToken);
    return [
      ...tokens.map((token) => attempt(token, 474)),
      ...tokens.map((token, index) => attempt(token, index % 2 ? 554 : 57)),
    ];
  };
}

/** Sends requests one after another until none is left. Any answer but a success is an error. */
function drain(socket, queue) {
  return new Promise((resolve, reject) => {
    let received = Buffer.alloc(0);
    function sendNext() {
      const { done, value } = queue.next();
      received = Buffer.alloc(0);
      if (done) resolve();
      else socket.write(value);
    }
    socket.setTimeout(PATIENCE_MS, () => reject(new Error("The server stopped answering")));
    socket.on("error", reject).on("data", (chunk) => {
      received = received.length > 0 ? Buffer.concat([received, chunk]) : chunk;
      const bodyAt = received.indexOf("\r\n\r\n") + 4;
      if (bodyAt < 4) return;
      const head = received.toString("latin1", 0, bodyAt);
      if (received.length < bodyAt + Number(/content-length: (\d+)/i.exec(head)?.[1])) return;
      if (head.startsWith("HTTP/1.1 20")) sendNext();
      else reject(new Error(`The server answered ${received}`));
    });
    sendNext();
  });
}

/** Sends every request, and gives how many were answered a second. */
export async function send({ hostname, port }, requests) {
  const sockets = Array.from({ length: CONNECTIONS }, () => connect(port, hostname).setNoDelay());
  try {
    await Promise.all(sockets.map((socket) => once(socket, "connect")));
    const queue = requests.values();
    const start = performance.now();
    await Promise.all(sockets.map((socket) => drain(socket, queue)));
    return (1000 * requests.length) / (performance.now() - start);
  } finally {
    for (const socket of sockets) socket.destroy();
  }
}

/**
 * Takes two measurements in turn, so that whatever else the machine is doing falls on both, until
 * the rounds or the seconds run out. The first third only warm up. Of the rest, it gives the median
 * of each, and of the first over the second.
 */
export async function alternate({ rounds, seconds }, first, second) {
  const deadline = performance.now() + 1000 * seconds;
  const pairs = [];
  while (pairs.length < FEWEST_ROUNDS || (pairs.length < rounds && performance.now() < deadline)) {
    if (pairs.length % 2) pairs.push([await first(), await second()]);
    else pairs.push([await second(), await first()].reverse());
  }
  const of = (value) => median(pairs.slice(pairs.length / 3).map(value));
  return { first: of(([a]) => a), second: of(([, b]) => b), ratio: of(([a, b]) => a / b) };
}
