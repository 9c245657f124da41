/** Reading any tables as they were at one moment, and loading them into another object. */

import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { seededRandom } from "@wordhand/engine";
import { expect, test } from "vitest";
import { SCHEMA } from "../src/objects/player-shard/schema.ts";
import { loadPage, readPage } from "../src/platform/backup-pages.ts";
import { newSnapshotName, snapshotsOf, takeSnapshot } from "../src/platform/snapshots.ts";
import { applySchema } from "../src/platform/sql.ts";
import { contentsOf, shardObject } from "./play.ts";
import { evict, passSeconds } from "./world.ts";

/** One table for each way of keying rows. */
const TABLES = {
  by_pair: "(a TEXT, b INTEGER, value, PRIMARY KEY (b, a)) WITHOUT ROWID",
  by_bytes: "(a BLOB PRIMARY KEY, b INTEGER, value) WITHOUT ROWID",
  by_text: "(a TEXT PRIMARY KEY, b INTEGER, value)",
  by_number: "(a TEXT, b INTEGER PRIMARY KEY, value)",
  by_nothing: "(a TEXT, b INTEGER, value)",
};
const TEST_SCHEMA = [
  Object.entries(TABLES)
    .map(([name, shape]) => `CREATE TABLE ${name} ${shape};`)
    .join(""),
];
const EMPTY = { version: 1, number: 0, last: true, tables: [] };

const inside = (object, work) => runInDurableObject(object, (_, { storage }) => work(storage));

function change(sql, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const [table, b] = [pick(Object.keys(TABLES)), Math.floor(random() * 900)];
  const a = table === "by_bytes" ? Uint16Array.of(b).buffer : `key ${b}`;
  const value = pick([null, random(), new ArrayBuffer(b % 9), `"é\u2028😀\0${"x".repeat(3 * b)}`]);
  const queries = [
    ...Array(3).fill(`INSERT OR REPLACE INTO ${table} VALUES (?1, ?2, ?3)`),
    `INSERT OR IGNORE INTO ${table} VALUES (?1, ?2, ?3)`,
    `INSERT INTO ${table} VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET value = ?3`,
    `UPDATE OR REPLACE ${table} SET a = ?1, b = ?2, value = ?3 WHERE b = ?2 / 2`,
    `DELETE FROM ${table} WHERE a = ?1 OR b = ?2 + 1 OR value = ?3`,
  ];
  sql.exec(pick(queries), a, b, value);
}

test.each([1, 2])("history %i: a snapshot's pages hold the rows of its moment", async (seed) => {
  const random = seededRandom(seed);
  const [source, target] = ["source", "target"].map((name) => env.OFFICE.getByName(name));
  const changeSome = (count) =>
    inside(source, ({ sql }) => Array.from({ length: count }, () => change(sql, random)));
  await inside(source, (storage) => loadPage(storage, TEST_SCHEMA, "setting up", EMPTY));
  await changeSome(6000);
  const [before, snapshot] = [await contentsOf(source), newSnapshotName()];
  await inside(source, (storage) => takeSnapshot(storage, snapshot));

  let reading;
  do {
    await changeSome(500);
    reading = await inside(source, ({ sql }) => readPage(sql, reading?.next, snapshot));
    const page = JSON.parse(JSON.stringify(reading.page));
    for (const _ of ["sent", "sent again"])
      await inside(target, (storage) => loadPage(storage, TEST_SCHEMA, "a restore", page));
  } while (reading.next);

  expect(reading.page.number).toBeGreaterThan(2);
  expect(await contentsOf(target)).toEqual(before);
});

test("an older backup's shard is migrated after its last page, even if it slept before that", async () => {
  const [id, day] = ["1001AAAAAAAAAAAA", "2090-03-01"];
  const pages = [
    [{ table: "players", columns: ["id", "name", "created_at"], rows: [[id, "Ada", 0]] }],
    [
      {
        table: "attempts",
        columns: ["player", "game", "day", "id", "number", "score", "ranked", "received_at"],
        rows: [[id, "decks", day, "an-id", 1, 474, 1, Date.parse(day)]],
      },
      {
        table: "day_scores",
        columns: ["player", "game", "day", "score"],
        rows: [[id, "decks", day, 474]],
      },
    ],
  ];
  for (const [number, tables] of pages.entries()) {
    await shardObject(1).loadPage("a restore", { version: 1, number, last: number === 1, tables });
    await evict();
  }
  await shardObject(1).reopen("a restore");

  expect((await shardObject(1).readPage()).page.version).toBe(SCHEMA.length);
  // The first schema had no First try board. A later step makes it from the attempts.
  const { part } = await shardObject(1).boardPart({ game: "decks-first", day });
  expect(part.top).toEqual([{ player: { id, name: "Ada" }, score: 474 }]);
});

test("a snapshot is dropped by an upgrade, by three newer ones, or after a day", async () => {
  const shard = shardObject(1);
  const kept = () => inside(shard, ({ sql }) => snapshotsOf(sql));
  const names = [];
  for (let count = 0; count < 4; count++) {
    passSeconds(3600);
    names.push(newSnapshotName());
    await inside(shard, (storage) => takeSnapshot(storage, names.at(-1)));
  }
  expect(await kept()).toEqual(names.slice(1));
  expect(await shard.readPage(undefined, names[0])).toBeNull();

  passSeconds(23.5 * 3600);
  await shard.upkeep();
  expect(await kept()).toEqual(names.slice(3));

  await inside(shard, ({ sql }) => applySchema(sql, [...SCHEMA, "ALTER TABLE jobs DROP tries"]));
  expect(await kept()).toEqual([]);
});
