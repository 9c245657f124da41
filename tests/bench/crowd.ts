/** A school in live rooms: everyone at one address, under the default rate limits, through a crash. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { descendants, serve } from "../support/command.ts";
import { newGuest } from "../support/guest.ts";
import { enterRoom, makeRoom } from "../support/rooms.ts";

const ROOMS = 50;
const SEATS = 6;
const PATIENCE_MS = 90_000;

/** Tries as the browser does: it asks about the room, waits as long as it is told, and connects. */
async function comeBack(origin, code, guest) {
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (let pause = 500; Date.now() < giveUpAt; pause = Math.min(3000, pause * 1.3)) {
    await sleep(pause);
    const answer = await fetch(`${origin}/api/v1/rooms/${code}`, guest).catch(() => undefined);
    await answer?.text();
    await sleep(1000 * Number(answer?.headers.get("Retry-After") ?? 0));
    const visitor = answer?.ok && (await enterRoom(origin, code, guest).catch(() => undefined));
    if (visitor) return visitor;
  }
  return undefined;
}

async function startedRoom(origin) {
  const guests = await Promise.all(Array.from({ length: SEATS }, () => newGuest(origin)));
  const { code } = await makeRoom(origin, guests[0], { game: "decks", roundSeconds: 180 });
  const [host] = await Promise.all(guests.map((guest) => enterRoom(origin, code, guest)));
  host.send({ type: "start" });
  await host.until(({ phase }) => phase === "move");
  return guests.map((guest) => ({ code, guest }));
}

async function timed(work) {
  const start = performance.now();
  return [await work(), (performance.now() - start) / 1000];
}

export async function benchCrowd() {
  const settings = { WORDHAND_DATA: mkdtempSync(join(tmpdir(), "wordhand-")) };
  let server = await serve(settings);
  const origin = server.url;
  try {
    const [rooms, joining] = await timed(() =>
      Promise.all(Array.from({ length: ROOMS }, () => startedRoom(origin))),
    );
    const workerd = descendants(server.pid).find(({ name }) => name.endsWith("workerd"));
    const [visitors, returning] = await timed(async () => {
      process.kill(workerd.pid, "SIGKILL");
      await server.stop("SIGKILL");
      const back = Promise.all(
        rooms.flat().map(({ code, guest }) => comeBack(origin, code, guest)),
      );
      server = await serve({ ...settings, PORT: new URL(origin).port });
      return back;
    });
    const playing = visitors.filter((visitor) => visitor?.state.phase === "move").length;
    const all = ROOMS * SEATS;
    return [
      { name: `${all} sign up and start ${ROOMS} games in`, value: joining, unit: "s", atMost: 60 },
      { name: "Back in their game after a kill -9", value: playing, unit: "", atLeast: all },
      { name: "  the last of them after", value: returning, unit: "s", atMost: 30 },
    ];
  } finally {
    await server.stop();
    rmSync(settings.WORDHAND_DATA, { recursive: true, force: true });
  }
}
