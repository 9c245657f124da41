import { listDurableObjectIds, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { newestVersion } from "@wordhand/dictionary";
import { expect, test, vi } from "vitest";
import {
  as,
  contentsOf,
  DEAL,
  dealKnownCards,
  GAME,
  read,
  round,
  runDueAlarms,
  settledBoard,
  shardObject,
  signUp,
  submit,
} from "./play.ts";
import { api, evict, fetchFromWorker, passSeconds } from "./world.ts";

const objectOf = (code) => env.ROOMS.getByName(code);
const inside = (code, look) => runInDurableObject(objectOf(code), (_, ctx) => look(ctx));

async function makeRoom(host, settings = { game: "decks" }) {
  return (await as(host, "POST", "/rooms", settings)).body.code;
}

function upgrade(code, { token }, { query = "", ...headers } = {}) {
  return fetchFromWorker(`/api/v1/rooms/${code}/socket${query}`, {
    headers: { Upgrade: "websocket", ...(token && { Cookie: `wordhand=${token}` }), ...headers },
  });
}

/** An open socket. `ask` sends messages, and gives all that was heard up to their answers. */
async function connect(code, guest, options) {
  const { webSocket: socket } = await upgrade(code, guest, options);
  const heard = [];
  let onPong;
  socket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "pong") onPong();
    else heard.push(message);
  });
  const closed = new Promise((resolve) => socket.addEventListener("close", resolve));
  socket.accept();
  async function ask(...messages) {
    for (const each of messages) socket.send(each.type ? JSON.stringify(each) : each);
    // With a space it is not the heartbeat, so the room itself answers, and in its turn.
    await new Promise((resolve) => {
      onPong = resolve;
      socket.send('{"type": "ping"}');
    });
    return heard.splice(0);
  }
  const state = async () => (await ask({ type: "sync" })).at(-1);
  return { guest, socket, closed, ask, state, first: (await ask())[0] };
}

async function lobby(count = 2, settings = undefined) {
  const people = [];
  let code;
  while (people.length < count) {
    const guest = await signUp();
    code ??= await makeRoom(guest, settings);
    people.push(await connect(code, guest));
  }
  for (const person of people) await person.ask();
  return [code, ...people];
}

/** Starts a game, and puts the known cards in place of those that it drew. */
async function startKnown(code, host) {
  await host.ask({ type: "start" });
  await inside(code, ({ storage: { kv } }) => {
    const record = kv.get("2/room");
    record.room.match.deal = DEAL;
    kv.put("2/room", record);
  });
  await evict(objectOf(code));
}

const move = (index, made = GAME[554][index]) => ({ type: "move", index, move: made });

async function wait(code, seconds) {
  passSeconds(seconds);
  await runDueAlarms(objectOf(code));
}

test("a room is made in one call, and its sockets open on its whole state", async () => {
  const host = await signUp();
  const { status, body } = await as(host, "POST", "/rooms", { game: "cardwords" });
  expect([status, body.url]).toEqual([201, `https://wordhand.test/r/${body.code}`]);
  const guest = await connect(body.code.toLowerCase(), await signUp());
  expect(guest.first).toMatchObject({ type: "state", phase: "lobby", host: host.player.id });

  await (await connect(body.code, host)).ask({ type: "start" });
  const { deal, remainingMs, players } = (await guest.ask()).at(-1);
  expect([deal.extras.length, deal.sets.length, remainingMs]).toEqual([4, 1, 60_000]);
  expect(players[0]).toMatchObject({ ...host.player, score: 0, moved: false });
});

test.each([
  [{ game: "chess" }, "unsupported"],
  [{ game: "decks", roundSeconds: 5 }, "malformed"],
])("a room of %j is %s", async (settings, code) => {
  expect((await as(await signUp(), "POST", "/rooms", settings)).body.code).toBe(code);
});

test("a repeated move counts once, and neither it nor a draft is shown before the reveal", async () => {
  const [code, ann, bob] = await lobby();
  const screen = await connect(code, {}, { query: "?screen" });
  await startKnown(code, ann);
  const answers = await ann.ask({ ...move(0), type: "draft" }, move(0), move(0));
  expect(answers.map(({ you }) => you.moves.length)).toEqual([0, 1, 1]);
  for (const other of [bob, screen]) {
    const heard = await other.ask();
    expect(heard.map(({ players }) => players[0].moved)).toEqual([false, true]);
    expect(JSON.stringify(heard)).not.toMatch(/EXPLICIT|OJLWGEOKIBPD/);
  }
  await bob.ask(move(0, round("FUR LIP OVA")));
  expect(JSON.stringify(await screen.ask())).toContain("EXPLICIT");
  expect((await screen.ask({ type: "start" }))[0].code).toBe("forbidden");
});

test.each(["hibernate", "close"])(
  "an eviction in any phase, whose sockets %s, loses no move and keeps the deadline",
  async (webSockets) => {
    let [code, ...people] = await lobby();
    async function evictAndCompare() {
      const before = await Promise.all(people.map((person) => person.state()));
      await evict(objectOf(code), { webSockets });
      passSeconds(2);
      if (webSockets === "close") {
        people = await Promise.all(people.map(({ guest }) => connect(code, guest)));
      }
      for (const [at, state] of before.entries()) {
        const remainingMs = Math.max(0, state.remainingMs - 2000);
        expect(await people[at].state()).toEqual({ ...state, remainingMs });
      }
      return before[0];
    }

    await evictAndCompare();
    await startKnown(code, people[0]);
    for (const index of GAME[554].keys()) {
      await people[0].ask(move(index));
      await people[1].ask({ ...move(index, GAME[474][index]), type: "draft" });
      expect(await evictAndCompare()).toMatchObject({ phase: "move", index });
      // Only the alarm ends the move and the reveal, since no message is sent meanwhile.
      await wait(code, 118);
      expect(await inside(code, ({ storage }) => storage.kv.get("2/room").room.match.phase)).toBe(
        "reveal",
      );
      await evictAndCompare();
      await wait(code, 6);
    }
    const { phase, players } = await evictAndCompare();
    expect([phase, ...players.map(({ score }) => score)]).toEqual(["over", 554, 474]);
  },
);

test("a room changes no board, rating, streak or trophy", async () => {
  await dealKnownCards();
  const [code, ann, bob] = await lobby();
  await submit(ann.guest, GAME[57]);
  const paths = ["/me", "/me/stats/decks", "/me/trophies"];
  const ranked = async () => ({
    board: await settledBoard(),
    own: await Promise.all([ann, bob].flatMap(({ guest }) => paths.map((to) => read(guest, to)))),
    stored: await contentsOf(shardObject(1)),
  });
  const before = await ranked();
  await startKnown(code, ann);
  for (const index of GAME[554].keys()) {
    for (const person of [ann, bob]) await person.ask(move(index));
    await wait(code, 8);
  }
  expect((await ann.state()).players).toMatchObject(Array(2).fill({ score: 554, wins: 1 }));
  expect(await ranked()).toEqual(before);
});

test("a second tab is the same player, who has left only when both are closed", async () => {
  const [code, ann, bob] = await lobby();
  const tab = await connect(code, ann.guest);
  ann.socket.close(1000);
  await ann.closed;
  expect((await bob.state()).players).toHaveLength(2);
  tab.socket.close(1000);
  await tab.closed;
  expect(await bob.state()).toMatchObject({ host: bob.guest.player.id, players: { length: 1 } });
});

/** The runtime stamps a heartbeat by the real clock, which a test cannot move. */
function stopHeartbeats(code, ...people) {
  const [ids, last] = [people.map(({ guest }) => guest.player.id), new Date()];
  return inside(code, (ctx) => {
    vi.spyOn(ctx, "getWebSocketAutoResponseTimestamp").mockImplementation((socket) =>
      ids.includes(ctx.getTags(socket)[0]) ? last : new Date(),
    );
  });
}

test("a player whose heartbeat stops is shown as away, and the host can go on without them", async () => {
  const [code, ann, bob] = await lobby();
  await startKnown(code, ann);
  await stopHeartbeats(code, bob);
  await ann.ask(move(0));
  await wait(code, 7);
  expect((await bob.closed).code).toBe(4000);
  await wait(code, 6);
  expect((await ann.ask()).at(-1)).toMatchObject({
    phase: "move",
    players: [{}, { connected: false }],
  });
  expect((await ann.ask({ type: "go-on" })).at(-1).phase).toBe("reveal");
});

test.each([
  ["a restart", (code) => evict(objectOf(code), { webSockets: "close" })],
  ["a failure of everyone's Wi-Fi", stopHeartbeats],
])("moves that %s keeps back until after their deadline still count", async (_, interrupt) => {
  const [code, ...people] = await lobby();
  await startKnown(code, people[0]);
  await people[0].ask();
  await interrupt(code, ...people);
  await wait(code, 600);
  vi.restoreAllMocks();
  let state;
  for (const { guest } of people) {
    const back = await connect(code, guest);
    expect(back.first).toMatchObject({ phase: "move", index: 0, remainingMs: 20_000 });
    state = (await back.ask(move(0))).at(-1);
  }
  expect(state.players.map(({ score }) => score)).toEqual([158, 158]);
});

test("a room whose alarm is late ends the move when it is asked", async () => {
  const [code, ann] = await lobby();
  await startKnown(code, ann);
  passSeconds(120);
  expect((await ann.state()).phase).toBe("reveal");
});

test("a player is told whether they have a game to go back to", async () => {
  const [code, ann, bob] = await lobby();
  const isPlaying = async ({ guest }) => (await read(guest, `/rooms/${code}`)).playing;
  expect(await isPlaying(ann)).toBe(false);
  await ann.ask({ type: "start" });
  ann.socket.close(4000);
  bob.socket.close(1000);
  await Promise.all([ann.closed, bob.closed]);
  expect([await isPlaying(ann), await isPlaying(bob)]).toEqual([true, false]);
});

test("a deleted account's name goes from its rooms at once", async () => {
  const [code, ann, bob] = await lobby(3);
  await ann.ask({ type: "start" });
  while ((await ann.state()).phase !== "over") await wait(code, 120);
  await as(bob.guest, "DELETE", "/me");
  expect((await bob.closed).reason).toMatch(/deleted/);
  expect((await ann.state()).players[1]).toMatchObject({ name: "Deleted player", gone: true });
  const stored = await inside(code, ({ storage }) => JSON.stringify([...storage.kv.list()]));
  expect(stored).not.toContain(bob.guest.player.name);
  expect(await env.ROOM_CODES.getByName("codes").roomsOf(bob.guest.player.id)).toEqual([]);
});

test("a game that release 0.2.0 stored goes on, with its moves and wins", async () => {
  const [code, ann, bob] = await lobby();
  const settings = { game: "decks", roundSeconds: 120 };
  const people = [ann, bob].map(({ guest }) => guest.player);
  const room = {
    ...{ code, settings, removed: [] },
    members: people.map((one, wins) => ({
      ...one,
      presence: "here",
      awaitedUntil: 0,
      joinedAfter: 0,
      wins,
    })),
    match: {
      ...{ ...settings, number: 2, dictionary: "en-GB-1", deal: DEAL },
      ...{ phase: "move", index: 0, deadline: Date.now() + 90_000 },
      players: people.map((one, at) => ({
        ...one,
        moves: GAME[554].slice(0, at),
        draft: null,
        score: 0,
        ready: false,
      })),
    },
  };
  await inside(code, ({ storage: { kv } }) => {
    kv.delete("2/room");
    kv.put("1/room", { room, usedAt: Date.now() });
  });
  await evict(objectOf(code));
  expect((await ann.ask(move(0))).at(-1)).toMatchObject({
    ...{ phase: "reveal", number: 2, maker: people[0].id },
    players: [0, 1].map((wins) => ({ wins, score: 158, waitedFor: true })),
  });
});

test("past 120 wrong codes in a minute an address is refused every code, except for members returning", async () => {
  const [code, ann] = await lobby(1);
  const school = { "CF-Connecting-IP": "192.0.2.1" };
  const statusOf = async (tried, guest, headers = school) =>
    (await api("GET", `/rooms/${tried}`, { token: guest?.token, headers })).status;
  const stranger = await signUp();
  for (let wrong = 1; wrong < 120; wrong++) await statusOf("BCFHJL");
  expect([await statusOf(code), await statusOf(code), await statusOf("BCFHJL")]).toEqual([
    200, 200, 404,
  ]);

  await evict(env.ROOM_CODES.getByName("codes"));
  expect([await statusOf(code, stranger), await statusOf("BCFHJL", ann.guest)]).toEqual([429, 429]);
  expect((await upgrade(code, {}, { query: "?screen", ...school })).status).toBe(429);
  expect((await connect(code, ann.guest, school)).first.phase).toBe("lobby");
  expect(await statusOf(code, undefined, { "CF-Connecting-IP": "192.0.2.2" })).toBe(200);
  passSeconds(60);
  expect(await statusOf(code, stranger)).toBe(200);
});

test("an idle room sets no alarm but its last, and a heartbeat does not wake it", async () => {
  const [code, ann, bob] = await lobby();
  const deletion = Date.now() + 24 * 3_600_000;
  const beat = ({ socket }) =>
    new Promise((resolve) => {
      socket.addEventListener("message", resolve, { once: true });
      socket.send('{"type":"ping"}');
    });
  await Promise.all([ann, bob].map(beat));
  await wait(code, 300);
  expect(await inside(code, ({ storage }) => storage.getAlarm())).toBe(deletion);
  await evict(objectOf(code));
  await beat(ann);
  await expect(evict(objectOf(code))).rejects.toThrow(/not.*running/);
});

test("a room deletes itself a day after its last use", async () => {
  const [code, ann] = await lobby(1);
  await wait(code, 23 * 3600);
  await ann.ask({ type: "settings", roundSeconds: 60 });
  await wait(code, 23 * 3600);
  expect((await api("GET", `/rooms/${code}`)).status).toBe(200);
  await wait(code, 3600);
  expect((await ann.closed).reason).toBe("This room has ended.");
  expect((await upgrade(code, ann.guest)).status).toBe(404);
  const left = ({ storage }) => Promise.all([[...storage.kv.list()], storage.getAlarm()]);
  expect(await inside(code, left)).toEqual([[], null]);
  expect(await env.ROOM_CODES.getByName("codes").check(code, { player: ann.guest.player.id })).toBe(
    "wrong",
  );
});

test("a made-up code reaches no room, and so stores nothing", async () => {
  const guest = await signUp();
  const before = (await listDurableObjectIds(env.ROOMS)).length;
  for (const code of ["BCFHJL", "nonsense"]) {
    expect((await api("GET", `/rooms/${code}`)).body.code).toBe("not-found");
    expect((await upgrade(code, guest)).status).toBe(404);
  }
  expect(await listDurableObjectIds(env.ROOMS)).toHaveLength(before);
});

test("a full room, a removed player, a stranger and another site are each told why", async () => {
  const [code, ann, bob] = await lobby(8);
  const whyNot = async (...request) => (await (await upgrade(code, ...request)).json()).code;
  const ninth = await signUp();
  expect(await whyNot(ninth)).toBe("limit-reached");
  expect((await read(ninth, `/rooms/${code}`)).detail).toMatch(/full/);
  expect((await connect(code, {}, { query: "?screen" })).first.you).toBeNull();
  expect(await whyNot({})).toBe("unauthenticated");
  expect(await whyNot(ann.guest, { Origin: "https://other.test" })).toBe("forbidden");
  expect(await whyNot(ann.guest, { Upgrade: "" })).toBe("malformed");

  await ann.ask({ type: "remove", player: bob.guest.player.id });
  expect((await bob.closed).reason).toMatch(/removed you/);
  expect(await whyNot(bob.guest)).toBe("forbidden");
});

test("a bad message is refused to its sender alone, whose socket stays open", async () => {
  const [code, ann, bob] = await lobby();
  await startKnown(code, ann);
  await bob.ask();
  const refusals = await ann.ask(
    ...["{", "null", new Uint8Array(3), " ".repeat(16 * 1024 + 1)],
    ...[{ type: "chat" }, { type: "react", reaction: "hello" }, move(-1, GAME[554][0])],
    ...[move(1), move(0, round("FUR LIP XAT"))],
  );
  expect(refusals.map((refusal) => refusal.code)).toEqual([
    ...["malformed", "malformed", "malformed", "too-large", "malformed", "malformed", "malformed"],
    ...["out-of-order", "not-a-word"],
  ]);
  await ann.ask({ type: "react", reaction: "clap" });
  const player = ann.guest.player.id;
  expect(await bob.ask()).toEqual([{ type: "reaction", player, reaction: "clap" }]);
});

test("a socket has 50 messages in ten seconds, and a player four sockets", async () => {
  const [code, ann] = await lobby(1);
  passSeconds(10);
  const refused = new Promise((resolve) =>
    ann.socket.addEventListener(
      "message",
      ({ data }) => data.includes("rate-limited") && resolve(),
    ),
  );
  for (let sent = 0; sent <= 50; sent++) ann.socket.send('{"type":"sync"}');
  await refused;
  passSeconds(10);
  expect(await ann.ask()).toHaveLength(51);

  for (let tabs = 1; tabs <= 4; tabs++) await connect(code, ann.guest);
  expect((await ann.closed).reason).toMatch(/too many/);
});

test("a room on a server that takes both spellings deals with them", async () => {
  const [code, host] = await lobby();
  await runInDurableObject(objectOf(code), (room) => {
    room.env = { ...env, WORDHAND_SPELLING: "both" };
  });
  await host.ask({ type: "start" });
  expect((await host.state()).dictionary).toBe(newestVersion("both"));
});
