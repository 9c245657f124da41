import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { descendants, serve, survivors } from "../support/command.ts";
import { get, newGuest, putAttempt, today } from "../support/guest.ts";
import { solvedData } from "../support/solved-data.ts";

const KILLS = 2;
/** Few enough for all to be on the board, and for each to stay under the attempt limit. */
const PLAYERS = 25;
const ATTEMPTS_EACH = 6;
const CONNECTIONS = 16;

const workerdUnder = (pid) => descendants(pid).find(({ name }) => name.endsWith("workerd"));
const byId = (a, b) => a.id.localeCompare(b.id);

/** Sends an attempt as the client does: again and again, until it has an answer. */
async function deliver(day, guest, attempt, beforeRetry) {
  while (test.info().errors.length === 0) {
    const answer = await putAttempt(day, guest, attempt)
      .then(async (response) => ({ status: response.status, body: await response.json() }))
      .catch(() => ({ status: 503 }));
    if (answer.status !== 503) return answer;
    await beforeRetry(attempt);
  }
}

test("through two kill -9s, 150 attempts are each kept once, and the board is their recount", async () => {
  const settings = { WORDHAND_DATA: await solvedData(), WORDHAND_RATE_LIMITS: "off" };
  let server = await serve(settings);
  try {
    const { url } = server;
    const { games, path } = await today(url, 97);
    const guests = await Promise.all(Array.from({ length: PLAYERS }, () => newGuest(url)));
    const waiting = Array.from({ length: PLAYERS * ATTEMPTS_EACH }, (_, n) => ({
      guest: guests[n % PLAYERS],
      id: crypto.randomUUID(),
      moves: games[(n * 37) % games.length],
    }));
    const killEvery = Math.floor(waiting.length / (KILLS + 1));
    const acknowledged = [];
    const wrongAnswers = [];
    const retried = new Set();
    let kills = 0;
    let restarted;

    async function killAndRestart() {
      const below = descendants(server.pid);
      // The first time workerd goes first, as in a power cut, with no moment to finish a write.
      if (kills % 2 === 0) process.kill(workerdUnder(server.pid).pid, "SIGKILL");
      await server.stop("SIGKILL");
      server = await serve({ ...settings, PORT: new URL(url).port });
      expect(server.url).toBe(url);
      expect(survivors(below)).toEqual([]);
      kills++;
    }

    function beforeRetry(attempt) {
      retried.add(attempt);
      return restarted;
    }

    async function send() {
      for (let attempt = waiting.pop(); attempt; attempt = waiting.pop()) {
        const { guest } = attempt;
        const { status, body } = await deliver(url + path, guest, attempt, beforeRetry);
        if (status !== 201 && !(status === 200 && retried.has(attempt))) wrongAnswers.push(body);
        const count = acknowledged.push({ ...attempt, score: body.score, ranked: body.ranked });
        if (count % killEvery === 0 && kills < KILLS) {
          restarted = killAndRestart();
          await restarted;
        }
      }
    }
    await Promise.all(Array.from({ length: CONNECTIONS }, send));

    expect(wrongAnswers).toEqual([]);
    expect([kills, acknowledged.length]).toEqual([KILLS, 150]);
    expect(retried.size).toBeGreaterThan(KILLS);
    const bests = new Map();
    for (const guest of guests) {
      const own = acknowledged.filter((one) => one.guest === guest);
      const { attempts } = await get(`${url}${path}/attempts`, guest.headers);
      const kept = ({ id, score, moves }) => ({ id, score, moves });
      expect(attempts.map(kept).sort(byId)).toEqual(own.map(kept).sort(byId));
      // All are ranked, unless the day closed during the test.
      const scores = own.filter(({ ranked }) => ranked).map(({ score }) => score);
      if (scores.length > 0) bests.set(guest.player.id, Math.max(...scores));
    }
    const scores = [...bests.values()].sort((a, b) => b - a);
    const recount = {
      players: bests.size,
      entries: [...bests]
        .map(([id, score]) => ({ id, score, rank: scores.indexOf(score) + 1 }))
        .sort(byId),
      histogram: [...new Set(scores)].map((score) => [
        score,
        scores.filter((other) => other === score).length,
      ]),
    };
    await expect
      .poll(async () => {
        const { players, entries, histogram } = await get(`${url}${path}/leaderboard`);
        const rows = entries.map(({ player, score, rank }) => ({ id: player.id, score, rank }));
        return { players, entries: rows.sort(byId), histogram };
      })
      .toEqual(recount);
  } finally {
    await server.stop();
  }
});

test("if workerd alone dies, the answer is a 503 until it is back, and if it cannot be, the server exits", async () => {
  const data = await solvedData();
  const server = await serve({ WORDHAND_DATA: data });
  try {
    const { daily, path } = await today(server.url);
    process.kill(workerdUnder(server.pid).pid, "SIGKILL");
    const refusal = await fetch(server.url + path);
    expect(refusal.headers.get("Retry-After")).toBe("1");
    expect(await refusal.json()).toMatchObject({ status: 503, code: "unavailable" });
    await expect.poll(() => get(server.url + path)).toEqual(daily);

    const { pid } = workerdUnder(server.pid);
    process.kill(pid, "SIGSTOP");
    rmSync(data, { recursive: true, maxRetries: 3 });
    writeFileSync(data, "");
    process.kill(pid, "SIGKILL");
    const errors = expect.stringContaining("wordhand: The server has stopped.");
    expect(await server.ended).toEqual({ status: 1, errors });
  } finally {
    await server.stop();
  }
});
