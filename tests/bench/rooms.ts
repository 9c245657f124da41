/** Live rooms: how soon a move reaches the other players, whether an idle room sleeps, and the cost. */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { GAMES } from "@wordhand/engine/games";
import { MOST_PLAYERS, PING } from "@wordhand/engine/rooms";
import { newGuest } from "../support/guest.ts";
import { makeRoom, moveIn } from "../support/rooms.ts";
import { dollarsFor, OBJECT_GB } from "./bill.ts";
import { withRig } from "./rig/start.ts";

const ROOMS = 100;
/** Between one room's move and the next room's: about eight times the pace of real play. */
const GAP_MS = 10;
/** The runtime hibernates an object after ten quiet seconds, and a last alarm may fall among these. */
const IDLE_SECONDS = 26;

/** What a game is assumed to take beyond what is metered. */
const GAME = { seconds: 600, draftsAMove: 3, secondsABeat: 2, secondsACheck: 5 };
const MESSAGES_A_CALL = 20;

const INDEXES = [...Array(GAMES.decks.live.moves).keys()];

/** A socket that keeps its last message unread, so that reading it is never part of a time. */
async function open(url, headers = undefined) {
  const socket = new WebSocket(url, { headers });
  socket.addEventListener("message", ({ data }) => {
    socket.last = data;
  });
  await once(socket, headers ? "message" : "open");
  return socket;
}

async function inTurn(count, make) {
  const made = [];
  while (made.length < count) made.push(await make(made.length));
  return made;
}

async function fullRoom(origin) {
  const guests = await inTurn(MOST_PLAYERS, () => newGuest(origin));
  const { code } = await makeRoom(origin, guests[0], { game: "decks", roundSeconds: 180 });
  const url = `${origin}/api/v1/rooms/${code}/socket`;
  return inTurn(MOST_PLAYERS, (seat) => open(url, guests[seat].headers));
}

async function reach(sockets, phase, index) {
  const isThere = (state) => state.phase === phase && state.index === index;
  for (const socket of sockets) {
    while (!isThere(JSON.parse(socket.last))) await once(socket, "message");
  }
}

/** Sends a message, and gives the time until every other socket has heard of it. */
async function timeToOthers(sockets, seat, message) {
  const heard = sockets.map((socket) => once(socket, "message"));
  const start = performance.now();
  sockets[seat].send(JSON.stringify(message));
  await Promise.all(heard.toSpliced(seat, 1));
  const ms = performance.now() - start;
  await heard[seat];
  return ms;
}

/** One move in every room, each sent on time whether or not the last has been answered. */
function wave(rooms, seat, messages) {
  return Promise.all(
    rooms.map((sockets, at) =>
      sleep(at * GAP_MS).then(() => timeToOthers(sockets, seat, messages[at])),
    ),
  );
}

/** Plays a game in every room. `take` makes one seat's move, given its message for each room. */
async function play(rooms, take) {
  for (const [host] of rooms) host.send('{"type":"start"}');
  for (const index of INDEXES) {
    await reach(rooms.flat(), "move", index);
    const messages = rooms.map(([{ last }]) => {
      const state = JSON.parse(last);
      return { type: "move", index, move: moveIn(state, state.you.moves) };
    });
    for (let seat = 0; seat < MOST_PLAYERS; seat++) await take(seat, messages);
    for (const socket of rooms.flat()) socket.send(JSON.stringify({ type: "ready", index }));
  }
  await reach(rooms.flat(), "over", INDEXES.length);
}

function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

async function speed(rig, rooms) {
  const relays = await inTurn(rooms.length, (name) =>
    inTurn(MOST_PLAYERS, () => open(new URL(`/relay/${name}`, rig.bare))),
  );
  const [ours, bare] = [[], []];
  await play(rooms, async (seat, messages) => {
    bare.push(...(await wave(relays, seat, messages)));
    ours.push(...(await wave(rooms, seat, messages)));
  });
  const [slow, slowBare] = [ours, bare].map((times) => percentile(times, 0.95));
  const name = `A move to the other 7 sockets, in ${rooms.length} rooms: 95th percentile`;
  return [
    { name, value: slow, unit: "ms" },
    { name: "  the bare object", value: slowBare, unit: "ms" },
    { name: "  against the bare object", value: slow / slowBare, unit: "×", atMost: 2 },
  ];
}

async function idleness(rig, rooms) {
  await rig.command("roomsWoken");
  for (let idle = 0; idle < IDLE_SECONDS; idle += GAME.secondsABeat) {
    for (const socket of rooms.flat()) socket.send(PING);
    await sleep(GAME.secondsABeat * 1000);
  }
  for (const [host] of rooms) await timeToOthers([host], 0, { type: "sync" });
  const value = (100 * (await rig.command("roomsWoken"))) / rooms.length;
  return [{ name: "Idle rooms that hibernated, with heartbeats", value, unit: "%", atLeast: 100 }];
}

/** An upper bound: the room is taken to be awake throughout, and each heartbeat to be billed. */
async function cost(rig, sockets) {
  const { rowsWritten } = await rig.metered(() =>
    play([sockets], async (seat, [message]) => {
      for (let drafts = 0; drafts < GAME.draftsAMove; drafts++) {
        await timeToOthers([sockets[seat]], 0, { ...message, type: "draft" });
      }
      await timeToOthers(sockets, seat, message);
    }),
  );
  const checks = GAME.seconds / GAME.secondsACheck;
  const eachSends = INDEXES.length * (GAME.draftsAMove + 2) + GAME.seconds / GAME.secondsABeat;
  const dollars = dollarsFor({
    "Worker requests": 4 * MOST_PLAYERS,
    "Object calls": 6 * MOST_PLAYERS + checks + (MOST_PLAYERS * eachSends) / MESSAGES_A_CALL,
    "Object duration": GAME.seconds * OBJECT_GB,
    "Rows written": rowsWritten + checks,
  });
  return [
    { name: "Rows written by a game of 8", value: rowsWritten, unit: "" },
    { name: "A thousand such games, at most", value: 1000 * dollars, unit: "$" },
  ];
}

export function benchRooms(count = ROOMS) {
  return withRig({ shards: 0 }, async (rig) => {
    // Alarms ring by the real clock.
    await rig.command("setClock", { time: Date.now() });
    const rooms = await inTurn(count, () => fullRoom(rig.game.origin));
    return [
      ...(await speed(rig, rooms)),
      ...(await idleness(rig, rooms)),
      ...(await cost(rig, rooms[0])),
    ];
  });
}
