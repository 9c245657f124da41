/** Rows read and written are the bill, so what grows with neither history nor players is a rule. */
import { runInDurableObject } from "cloudflare:test";
import { addDays, seededRandom } from "@wordhand/engine";
import { beforeEach, expect, test, vi } from "vitest";
import * as scores from "../src/objects/player-shard/boards/scores.ts";
import * as identity from "../src/objects/player-shard/identity.ts";
import { hashOf } from "../src/rpc/keys.ts";
import { shardObject, signUp } from "./play.ts";
import { setClock, TODAY } from "./world.ts";

const BOARD = { game: "decks", day: TODAY };

let guest;
beforeEach(async () => {
  guest = await signUp();
});

const inShard = (work) =>
  runInDurableObject(shardObject(1), (shard, { storage }) => work(shard, storage.sql));

function rowsUsed(sql, work) {
  const exec = vi.spyOn(sql, "exec");
  work();
  const total = (rows) => exec.mock.results.reduce((sum, { value }) => sum + value[rows], 0);
  const used = { read: total("rowsRead"), written: total("rowsWritten") };
  exec.mockRestore();
  return used;
}

function addPlayers(sql, count, scoreOf, from = 0) {
  return Array.from({ length: count }, (_, index) => {
    const id = `player ${String(from + index).padStart(5, "0")}`;
    sql.exec("INSERT INTO players (id, name, created_at) VALUES (?, ?, 0)", id, id);
    scores.put(sql, id, { ...BOARD, division: index % 2 ? "pro" : undefined }, scoreOf(index));
    return id;
  });
}

test("a plain attempt writes seven rows, and neither it nor the profile reads more for a longer streak", async () => {
  const [token, early] = [await hashOf(guest.token), await hashOf((await signUp()).token)];
  const days = await inShard((shard, sql) =>
    Array.from({ length: 150 }, (_, index) => {
      const day = addDays(TODAY, index);
      setClock(`${day}T12:00Z`);
      const measures = { score: 300, ofPerfect: 50 };
      const attempt = { game: "decks", day, id: "a", score: 300, log: "", words: [], measures };
      // Whoever is first on a board also makes its summary's row.
      shard.recordAttempt(early, attempt);
      return {
        attempt: rowsUsed(sql, () => shard.recordAttempt(token, attempt)),
        profile: rowsUsed(sql, () => expect(shard.profile(token).streaks.decks).toBe(index + 1)),
      };
    }),
  );
  expect(days[10].attempt.written).toBe(7);
  expect(days[10].profile.read).toBeGreaterThan(0);
  // A rating is read from the latest twenty days.
  expect(days[149].profile).toEqual(days[25].profile);
  // Days are counted until the hundredth has won its trophy.
  expect(days[149].attempt).toEqual(days[107].attempt);
});

test("a board reads no more rows for a fuller shard, however many tie", async () => {
  const [early, late] = await inShard((shard, sql) =>
    [0, 1].map((round) => {
      addPlayers(sql, 500, (index) => (index < 200 ? 600 : 500 + (index % 60)), 500 * round);
      return rowsUsed(sql, () => shard.boardPart(BOARD));
    }),
  );
  expect(early.read).toBeGreaterThan(100);
  expect(late).toEqual(early);
});

test("a board names the right players after most of its leaders have moved or left", async () => {
  const random = seededRandom(7);
  const scoreOf = () => Math.floor(random() * 150);
  await inShard((shard, sql) => {
    const ids = addPlayers(sql, 900, scoreOf);
    for (let round = 0; round < 6; round++) {
      for (const [index, { player }] of shard.boardPart(BOARD).part.top.entries()) {
        if (index % 3) identity.change(sql, player.id, { hidden: 1 });
        else scores.put(sql, player.id, BOARD, scoreOf());
      }
      for (const id of ids.slice(round * 20, round * 20 + 20))
        identity.change(sql, id, { hidden: 0 });

      const query = `SELECT id, score FROM day_scores JOIN players ON id = player
        WHERE NOT hidden ORDER BY score DESC`;
      const recount = sql.exec(query).toArray();
      const tied = [...Map.groupBy(recount, ({ score }) => score)];
      const { histogram, top } = shard.boardPart(BOARD).part;
      const named = top.map(({ player, score }) => ({ id: player.id, score }));
      expect(histogram).toEqual(tied.map(([score, rows]) => [score, rows.length]));
      expect(recount).toEqual(expect.arrayContaining(named));
      const first100 = (rows) => rows.slice(0, 100).map(({ score }) => score);
      expect(first100(named)).toEqual(first100(recount));
      for (const [score, rows] of tied.slice(0, 50)) {
        const names = named.filter((one) => one.score === score).length;
        expect(names).toBeGreaterThanOrEqual(Math.min(3, rows.length));
      }
    }
  });
});
