import { dropSnapshots } from "./snapshots.ts";
import { versionOf } from "./tables.ts";

/** The key under which an object notes how much of itself a restore has loaded. */
export const LOADED = "1/loaded";
export type Loaded = { restore: string; pages: number; whole: boolean };

/** Thrown from a constructor, this fails every call as an outage, which browsers wait out. */
function laterData(): Error {
  const detail = "The game's data was upgraded by a later release, which must be deployed again.";
  return Object.assign(new Error(detail), { name: "Unavailable" });
}

/** Applies the steps of a schema that an object lacks. Call it in a transaction. */
export function applySchema(sql: SqlStorage, schema: readonly string[]): void {
  sql.exec("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)");
  const applied = versionOf(sql);
  // A snapshot's triggers name columns that a step may drop.
  if (applied < schema.length) dropSnapshots(sql);
  for (const [index, statements] of schema.entries()) {
    if (index < applied) continue;
    sql.exec(statements);
    sql.exec("INSERT INTO migrations VALUES (?)", index + 1);
  }
}

/**
 * Brings an object's tables up to date. A schema is a list that only grows, and its length is the
 * object's format version. (`PRAGMA user_version` is not allowed in a Durable Object.)
 */
export function migrate(storage: DurableObjectStorage, schema: readonly string[]): void {
  // Without this, a snapshot's triggers would miss the row that an `INSERT OR REPLACE` deletes.
  storage.sql.exec("PRAGMA recursive_triggers = ON");
  // The rest of a half-loaded object's rows are still to come, in its backup's schema.
  if (storage.kv.get<Loaded>(LOADED)?.whole === false) return;
  storage.transactionSync(() => {
    applySchema(storage.sql, schema);
    if (versionOf(storage.sql) > schema.length) throw laterData();
  });
}

/** The first row of a query, if it has one. */
export function first<Row extends Record<string, SqlStorageValue>>(
  sql: SqlStorage,
  query: string,
  ...values: SqlStorageValue[]
): Row | undefined {
  return sql.exec<Row>(query, ...values).toArray()[0];
}

/** The first column of every row of a query. */
export function column<T extends SqlStorageValue = string>(
  sql: SqlStorage,
  query: string,
  ...values: SqlStorageValue[]
): T[] {
  return Array.from(sql.exec(query, ...values).raw<[T]>(), ([value]) => value);
}

/** The value of a query for one cell of JSON, if there is a row. */
export function firstJson<T>(
  sql: SqlStorage,
  query: string,
  ...values: SqlStorageValue[]
): T | undefined {
  const [text] = column(sql, query, ...values);
  return text === undefined ? undefined : JSON.parse(text);
}
