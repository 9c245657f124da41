/**
 * A snapshot lets an object's tables be read as they were at one moment, over many calls, while they
 * go on changing. Nothing is copied when it is taken. Instead, triggers note what each row was before
 * its first change, in a second table that has the same key.
 */
import { listed, type Table, tablesOf } from "./tables.ts";

/** Each snapshot adds to every write, so those that were abandoned must not pile up. */
const MOST_AT_ONCE = 3;
const LIFE_MS = 24 * 3_600_000;

/** Names sort by when they were made. */
export function newSnapshotName(): string {
  return `${Date.now()}x${crypto.randomUUID().slice(0, 8)}`;
}

function notesOf(snapshot: string, { name }: Table): string {
  return `snapshot_${snapshot}_${name}`;
}

function isNoted(notes: string, { key }: Table, row: string): string {
  return `EXISTS (SELECT 1 FROM ${notes} AS note
    WHERE (${listed(key, "note")}) = (${listed(key, row)}))`;
}

function watch(sql: SqlStorage, snapshot: string, table: Table): void {
  const notes = notesOf(snapshot, table);
  const { name, types, key } = table;
  const all = Object.keys(types);
  // Not `OR IGNORE`, which the conflict clause of the statement that fired it would override.
  const note = (row: "old" | "new", columns: string[]): string =>
    `INSERT INTO ${notes} (_existed, ${listed(columns)})
     SELECT ${Number(row === "old")}, ${listed(columns, row)} WHERE NOT ${isNoted(notes, table, row)};`;
  const [before, after] = [note("old", all), note("new", key)];
  sql.exec(`
    CREATE TABLE ${notes} (
      ${all.map((column) => `"${column}" ${types[column]}`).join(", ")},
      _existed INTEGER, PRIMARY KEY (${listed(key)})
    ) WITHOUT ROWID;
    CREATE TRIGGER ${notes}_insert AFTER INSERT ON "${name}" BEGIN ${after} END;
    CREATE TRIGGER ${notes}_update AFTER UPDATE ON "${name}" BEGIN ${before} ${after} END;
    CREATE TRIGGER ${notes}_delete AFTER DELETE ON "${name}" BEGIN ${before} END;`);
}

/** Triggers come first, since none may outlive the table that it writes to. */
function partsOf(sql: SqlStorage): { type: string; name: string; snapshot: string }[] {
  const query = "SELECT type, name FROM sqlite_master WHERE name GLOB 'snapshot_*' ORDER BY 1 DESC";
  const parts = sql.exec<{ type: string; name: string }>(query).toArray();
  return parts.map((part) => ({ ...part, snapshot: part.name.split("_")[1] ?? "" }));
}

/** Oldest first. */
export function snapshotsOf(sql: SqlStorage): string[] {
  return [...new Set(partsOf(sql).map(({ snapshot }) => snapshot))].sort();
}

export function dropSnapshots(sql: SqlStorage, snapshots = snapshotsOf(sql)): void {
  if (snapshots.length === 0) return;
  for (const { type, name, snapshot } of partsOf(sql)) {
    if (snapshots.includes(snapshot)) sql.exec(`DROP ${type} ${name}`);
  }
}

export function dropAbandonedSnapshots(sql: SqlStorage): void {
  const isOld = (name: string): boolean => Number.parseInt(name, 10) < Date.now() - LIFE_MS;
  dropSnapshots(sql, snapshotsOf(sql).filter(isOld));
}

export function takeSnapshot(storage: DurableObjectStorage, snapshot: string): void {
  const { sql } = storage;
  storage.transactionSync(() => {
    dropSnapshots(sql, [snapshot, ...snapshotsOf(sql).slice(0, 1 - MOST_AT_ONCE)]);
    for (const table of tablesOf(sql)) watch(sql, snapshot, table);
  });
}

/** A query for the rows that meet a condition on their key, as they were in a snapshot. */
export function rowsAsOf(snapshot: string, table: Table, condition: string): string {
  const notes = notesOf(snapshot, table);
  const columns = listed(Object.keys(table.types));
  return `SELECT ${columns} FROM "${table.name}" AS live
    WHERE ${condition} AND NOT ${isNoted(notes, table, "live")}
    UNION ALL SELECT ${columns} FROM ${notes} WHERE ${condition} AND _existed`;
}
