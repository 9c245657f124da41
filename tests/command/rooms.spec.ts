import { expect, test } from "@playwright/test";
import { GAMES } from "@wordhand/engine/games";
import { descendants, serve } from "../support/command.ts";
import { newGuest } from "../support/guest.ts";
import { enterRoom, makeRoom, moveIn } from "../support/rooms.ts";
import { solvedData } from "../support/solved-data.ts";

test("a kill -9 in the middle of a room's move loses no acknowledged move, and keeps the deadline", async () => {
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
      return { states: rest, from: asked + remainingMs, to: Date.now() + remainingMs };
    }

    async function killAndRestart() {
      const before = await look();
      // workerd goes first, as in a power cut, with no moment to finish a write.
      const workerd = descendants(server.pid).find(({ name }) => name.endsWith("workerd"));
      process.kill(workerd.pid, "SIGKILL");
      await server.stop("SIGKILL");
      server = await serve(settings);
      people = await enter();
      const after = await look();
      expect(after.states).toEqual(before.states);
      expect(Math.max(before.from, after.from)).toBeLessThanOrEqual(Math.min(before.to, after.to));
    }

    people[0].send({ type: "start" });
    for (let index = 0; index < GAMES.decks.live.moves; index++) {
      const [state] = await reach((each) => each.phase === "move" && each.index === index);
      const move = moveIn(state, state.you.moves);
      people[0].send({ type: "move", index, move });
      people[1].send({ type: "draft", index, move });
      await reach(({ you }) => you.moves[index] ?? you.draft);
      if (index === 1) await killAndRestart();
      // The first player's move comes again, as it would if its answer had been lost.
      for (const person of people) person.send({ type: "move", index, move });
      await reach(({ phase }) => phase === "reveal");
      for (const person of people) person.send({ type: "ready", index });
    }
    await reach(({ phase }) => phase === "over");
    const { players, you } = people[0].state;
    expect(you.moves).toHaveLength(GAMES.decks.live.moves);
    expect(players).toMatchObject(Array(2).fill({ score: players[0].score, wins: 1 }));
  } finally {
    await server.stop();
  }
});
