import { expect, test } from "@playwright/test";
import { GAMES } from "@wordhand/engine/games";
import { descendants, serve } from "../support/command.ts";
import { newGuest } from "../support/guest.ts";
import { exchange, head, statusesIn } from "../support/raw-http.ts";
import { enterRoom, makeRoom, moveIn } from "../support/rooms.ts";
import { solvedData } from "../support/solved-data.ts";

test("behind a proxy, a room takes sockets from its own site alone, and they end with the server", async () => {
  const server = await serve({
    WORDHAND_DATA: await solvedData(),
    WORDHAND_TRUST_PROXY: "loopback",
  });
  let host;
  try {
    const headers = {
      ...(await newGuest(server.url)).headers,
      "X-Forwarded-For": "203.0.113.7",
      "X-Forwarded-Host": "wordhand.test",
      "X-Forwarded-Proto": "https",
      Origin: "https://wordhand.test",
    };
    const { code, url } = await makeRoom(server.url, { headers });
    expect(url).toBe(`https://wordhand.test/r/${code}`);
    host = await enterRoom(server.url, code, { headers });
    expect(host.state.phase).toBe("lobby");

    const foreign = ["Connection: Upgrade", "Upgrade: websocket", "Origin: https://other.test"];
    const upgrade = head(`GET /api/v1/rooms/${code}/socket?screen`, ...foreign);
    expect(statusesIn(await exchange(server.url, upgrade))).toEqual([403]);
  } finally {
    await server.stop();
  }
  await host.closed;
});

test("a kill -9 in any phase of a room loses no acknowledged move, and keeps the deadline", async () => {
  const settings = { WORDHAND_DATA: await solvedData() };
  let server = await serve(settings);
  try {
    const guests = [await newGuest(server.url), await newGuest(server.url)];
    const { code } = await makeRoom(server.url, guests[0]);
    const enter = () => Promise.all(guests.map((guest) => enterRoom(server.url, code, guest)));
    let people = await enter();
    const reach = (isSo) => Promise.all(people.map((person) => person.until(isSo)));

    /** The states, and the instants between which their deadline must lie. */
    async function look() {
      const asked = Date.now();
      const states = await Promise.all(people.map((person) => person.sync()));
      const [{ remainingMs }] = states;
      const rest = states.map((state) => ({ ...state, remainingMs: "apart" }));
      return { states: rest, from: asked + remainingMs, to: Date.now() + remainingMs, remainingMs };
    }

    async function killIn(phase) {
      await reach((state) => state.phase === phase);
      const before = await look();
      // workerd goes first, as in a power cut, with no moment to finish a write.
      const workerd = descendants(server.pid).find(({ name }) => name.endsWith("workerd"));
      process.kill(workerd.pid, "SIGKILL");
      await server.stop("SIGKILL");
      server = await serve(settings);
      people = await enter();
      const after = await look();
      // A slow restart can outlast a reveal.
      if (phase === "reveal" && Date.now() >= before.from) {
        expect(after.states).toMatchObject(before.states.map(({ you }) => ({ you })));
        return;
      }
      expect(after.states).toEqual(before.states);
      if (before.remainingMs === 0) return;
      expect(Math.max(before.from, after.from)).toBeLessThanOrEqual(Math.min(before.to, after.to));
    }

    await killIn("lobby");
    people[0].send({ type: "start" });
    for (let index = 0; index < GAMES.decks.length; index++) {
      const [state] = await reach((each) => each.phase === "move" && each.index === index);
      const move = moveIn(state, state.you.moves);
      people[0].send({ type: "move", index, move });
      people[1].send({ type: "draft", index, move });
      await reach(({ you }) => you.moves[index] ?? you.draft);
      if (index === 1) await killIn("move");
      // The first player's move comes again, as it would if its answer had been lost.
      for (const person of people) person.send({ type: "move", index, move });
      await (index === 2 ? killIn("reveal") : reach(({ phase }) => phase === "reveal"));
      for (const person of people) person.send({ type: "ready", index });
    }
    await killIn("over");
    const { players, you } = people[0].state;
    expect(you.moves).toHaveLength(GAMES.decks.length);
    expect(players).toMatchObject(Array(2).fill({ score: players[0].score, wins: 1 }));
  } finally {
    await server.stop();
  }
});
