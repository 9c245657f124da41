/** The Worker's own CPU time on every route, against the 10 ms that the free plan allows a call. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { addDays } from "@wordhand/engine";
import { ROUTES } from "../../apps/worker/src/api/contract/index.ts";
import { DEAL, GAME } from "../support/games.ts";
import { median } from "./figures.ts";
import { DAY, tokenOf } from "./rig/cast.ts";
import { startEdge } from "./rig/edge.ts";
import { withRig } from "./rig/start.ts";
import { EVERY_STOP, SITE, tour } from "./tour.ts";

const MOST_MS = 10;
const TOURS = { warming: 2, counted: 100 };
/** A warm read that the Worker answers itself is sent this often in each tour. */
const READS = 3;
const ISOLATES_AT_ONCE = 52;
/** The regular's people: a full mini-league, and some friends. */
const PEOPLE = { members: 100, friends: 50 };
const QUERIES = { "PAGE /reminder.ics": "?time=08:00&zone=Europe/London" };
const SOCKET_HEADERS = {
  Connection: "Upgrade",
  Upgrade: "websocket",
  "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
  "Sec-WebSocket-Version": "13",
};

async function send(url, route, { token, json, values = {}, mayRefuse = false } = {}) {
  const [verb, template] = route.split(" ");
  const isApi = verb !== "PAGE" && verb !== "RIG";
  const filled = template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const headers = {
    Host: new URL(SITE).host,
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(route.endsWith("/socket") && SOCKET_HEADERS),
  };
  const path = `${isApi ? "/api/v1" : ""}${filled}${QUERIES[route] ?? ""}`;
  const sent = request(url, { method: isApi ? verb : "GET", path, headers });
  sent.on("upgrade", (_, socket) => sent.emit("response", void socket.destroy()));
  const [response] = await once(sent.end(json && JSON.stringify(json)), "response");
  if (!response) return undefined;
  const body = await text(response);
  const isFailure = response.statusCode >= (mayRefuse ? 500 : 400);
  if (isFailure) throw new Error(`${route} answered ${response.statusCode}: ${body}`);
  return isApi && body ? JSON.parse(body) : undefined;
}

/** A player with people, who played on a day that has since closed. */
async function seatRegular(rig) {
  const closedDay = addDays(DAY, -1);
  const call = (route, token, json, values) => send(rig.game, route, { token, json, values });
  const play = (token, day) =>
    call(
      "PUT /daily/{game}/{day}/attempts/{id}",
      token,
      { moves: GAME[554] },
      { game: "decks", day, id: crypto.randomUUID() },
    );
  const invite = ({ inviteUrl }) => ({ invite: inviteUrl.split("/").at(-1) });

  await rig.deal("decks", DEAL, closedDay);
  await rig.skip({ ms: -86_400_000 });
  const { token, player } = await call("POST /players");
  const league = await call("POST /leagues", token, { name: "The Office" });
  await play(token, closedDay);
  await rig.skip({ ms: 86_400_000 });
  const friends = await call("POST /friends/invite", token);
  for (let turn = 1; turn < PEOPLE.members; turn++) {
    const other = tokenOf(1, turn);
    await call("POST /league-invites/{invite}", other, undefined, invite(league));
    if (turn <= PEOPLE.friends)
      await call("POST /friend-invites/{invite}", other, undefined, invite(friends));
    await play(other, DAY);
  }
  return { token, id: player.id, league: league.id, closedDay };
}

/** Sends a request to one isolate, and notes the CPU time that its process took over it. */
async function timed(edge, url, times, route, options) {
  const before = edge.cpuMs();
  const answer = await send(url, route, options);
  // Work that outlasts the answer counts too, and a thread's time is added up as it goes to sleep.
  await pause(1);
  times.set(route, [...(times.get(route) ?? []), edge.cpuMs() - before]);
  return answer;
}

async function warmTimes(rig, regular) {
  const edge = await startEdge(rig, 1);
  const times = new Map();
  async function visit(route, options) {
    const extra = /^(GET|PAGE)/.test(route) && !ROUTES[route]?.heavy ? READS - 1 : 0;
    for (let i = 0; i < extra; i++) await timed(edge, edge.urls[0], times, route, options);
    return timed(edge, edge.urls[0], times, route, options);
  }
  try {
    for (let i = -TOURS.warming; i < TOURS.counted; i++) {
      if (i === 0) times.clear();
      await tour(visit, regular);
    }
    return times;
  } finally {
    await edge.stop();
  }
}

/** Each request is an isolate's first. Another isolate has warmed what the whole process shares. */
async function coldTimes(rig, regular) {
  const times = new Map();
  let edge;
  try {
    await tour(async (...stop) => {
      if (!edge?.urls.length) {
        await edge?.stop();
        edge = await startEdge(rig, ISOLATES_AT_ONCE);
        const first = edge.urls.pop();
        await tour((...other) => send(first, ...other), regular);
      }
      return timed(edge, edge.urls.pop(), times, ...stop);
    }, regular);
    return times;
  } finally {
    await edge?.stop();
  }
}

function startUpMs(rig) {
  const cwd = join(import.meta.dirname, "../../apps/worker");
  const args = ["check", "startup", "--outfile", join(rig.root, "startup.cpuprofile")];
  const report = execFileSync(join(cwd, "node_modules/.bin/wrangler"), args, { cwd });
  return Number(/Active: ([\d.]+) ms/.exec(String(report))?.[1]);
}

const percentile99 = (times) => times.toSorted((a, b) => a - b)[Math.ceil(0.99 * times.length) - 1];

export async function benchCpu() {
  if (!existsSync("/proc/self/schedstat")) throw new Error("This benchmark needs Linux's /proc.");
  const cast = { crowd: 200, waiting: PEOPLE.members, withClient: true, shared: true };
  return withRig(cast, async (rig) => {
    const regular = await seatRegular(rig);
    const [warm, cold] = [await warmTimes(rig, regular), await coldTimes(rig, regular)];
    const routes = [...warm].map(([route, times]) => ({
      route,
      ...{ usual: median(times), slow: percentile99(times), first: Math.max(...cold.get(route)) },
    }));
    const ms = (name, value, atMost) => ({ name, value, unit: "ms", atMost });
    const missed = EVERY_STOP.filter((route) => !warm.has(route));
    return [
      ...routes.map(({ route, usual, slow, first }) => ({
        ...ms(route, slow, MOST_MS),
        beside: `median ${usual.toFixed(1)}, cold ${first.toFixed(1)}`,
      })),
      ...missed.map((route) => ms(`${route} is not in the tour`, Number.NaN, MOST_MS)),
      ms("Warm: the median route's median", median(routes.map(({ usual }) => usual))),
      ms("Warm: the worst 99th percentile", Math.max(...routes.map(({ slow }) => slow)), MOST_MS),
      ms("Cold: the median route", median(routes.map(({ first }) => first))),
      ms("Cold: the worst route", Math.max(...routes.map(({ first }) => first))),
      {
        name: `Cold: routes over ${MOST_MS} ms, of ${routes.length}`,
        value: routes.filter(({ first }) => first > MOST_MS).length,
        unit: "",
      },
      ms("Start-up, by wrangler check startup", startUpMs(rig), 1000),
    ];
  });
}
