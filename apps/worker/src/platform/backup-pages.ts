/// <reference lib="esnext.typedarrays" />
/** Any object's rows as pages of JSON: reading them for a backup, and loading them again. */
import { dropSnapshots, rowsAsOf, snapshotsOf } from "./snapshots.ts";
import { applySchema, LOADED, type Loaded } from "./sql.ts";
import { listed, type Table, tablesOf, versionOf } from "./tables.ts";

/** An object answers nobody else while it reads or loads a page, so a page is small. */
const PAGE_CHARACTERS = 256 * 1024;
const ROWS_PER_QUERY = 500;

type Cell = string | number | null | { base64: string };
type Rows = { table: string; columns: string[]; rows: Cell[][] };

export interface Page {
  /** The version of the schema that the rows belong to. */
  version: number;
  /** Counted from 0 in each object. */
  number: number;
  last: boolean;
  tables: Rows[];
}

/** Where a page other than the first begins: after a key, in a table. */
export type PageStart = Pick<Page, "version" | "number"> & { table: string; after: Cell[] };

/** `null` if the object's snapshot has gone, or its schema has changed since the last page. */
export type PageReading = { page: Page; next?: PageStart } | null;

function toCell(value: SqlStorageValue): Cell {
  return value instanceof ArrayBuffer ? { base64: new Uint8Array(value).toBase64() } : value;
}

function toValue(cell: Cell): SqlStorageValue {
  if (cell === null || typeof cell !== "object") return cell;
  return Uint8Array.fromBase64(cell.base64).buffer;
}

function keyOf({ types, key }: Table, row: Cell[]): Cell[] {
  return key.map((name) => row[Object.keys(types).indexOf(name)] ?? null);
}

/** A table's rows in the order of their keys. An empty `after` starts from the first. */
function* rowsOf(
  sql: SqlStorage,
  table: Table,
  after: Cell[],
  snapshot?: string,
): Generator<Cell[]> {
  const [columns, key] = [Object.keys(table.types), listed(table.key)];
  for (let reached = after; ; ) {
    const places = reached.map((_, index) => `?${index + 1}`);
    const condition = places.length > 0 ? `(${key}) > (${places.join()})` : "TRUE";
    const select = snapshot
      ? rowsAsOf(snapshot, table, condition)
      : `SELECT ${listed(columns)} FROM "${table.name}" WHERE ${condition}`;
    const order = table.key.map((name) => columns.indexOf(name) + 1);
    const query = `${select} ORDER BY ${order.join()} LIMIT ${ROWS_PER_QUERY}`;
    const rows = Array.from(sql.exec(query, ...reached.map(toValue)).raw(), (row) =>
      row.map(toCell),
    );
    yield* rows;
    const last = rows[ROWS_PER_QUERY - 1];
    if (!last) return;
    reached = keyOf(table, last);
  }
}

export function readPage(sql: SqlStorage, start?: PageStart, snapshot?: string): PageReading {
  const version = versionOf(sql);
  if (start && start.version !== version) return null;
  if (snapshot && !snapshotsOf(sql).includes(snapshot)) return null;
  const page: Page = { version, number: start?.number ?? 0, last: false, tables: [] };
  let characters = 0;
  for (const table of tablesOf(sql).filter(({ name }) => name >= (start?.table ?? ""))) {
    const part: Rows = { table: table.name, columns: Object.keys(table.types), rows: [] };
    const after = table.name === start?.table ? start.after : [];
    for (const row of rowsOf(sql, table, after, snapshot)) {
      if (part.rows.push(row) === 1) page.tables.push(part);
      characters += JSON.stringify(row).length;
      if (characters < PAGE_CHARACTERS) continue;
      const place = { table: table.name, after: keyOf(table, row) };
      return { page, next: { version, number: page.number + 1, ...place } };
    }
  }
  return { page: { ...page, last: true } };
}

/** Leaves an object with the tables of a schema, and with no rows in them. */
function replaceTables(sql: SqlStorage, schema: readonly string[]): void {
  dropSnapshots(sql);
  for (const { name } of tablesOf(sql)) sql.exec(`DROP TABLE "${name}"`);
  sql.exec("DELETE FROM migrations");
  applySchema(sql, schema);
  for (const { name } of tablesOf(sql)) sql.exec(`DELETE FROM "${name}"`);
}

function insert(sql: SqlStorage, { table, columns, rows }: Rows): void {
  const query = `INSERT INTO "${table}" (${listed(columns)}) VALUES (${columns.map(() => "?")})`;
  for (const row of rows) sql.exec(query, ...row.map(toValue));
}

/**
 * Loads a page once, however often a restore sends it. The first replaces all that the object held
 * with the tables of the backup's own schema. After the last they are migrated, as in an upgrade.
 */
export function loadPage(
  storage: DurableObjectStorage,
  schema: readonly string[],
  restore: string,
  { version, number, last, tables }: Page,
): void {
  const loaded = storage.kv.get<Loaded>(LOADED);
  const expected = loaded?.restore === restore ? loaded.pages : 0;
  if (number < expected) return;
  if (number > expected) throw new Error(`Page ${number} came before page ${expected}`);
  storage.transactionSync(() => {
    if (number === 0) replaceTables(storage.sql, schema.slice(0, version));
    for (const rows of tables) insert(storage.sql, rows);
    if (last) applySchema(storage.sql, schema);
    storage.kv.put<Loaded>(LOADED, { restore, pages: number + 1, whole: last });
  });
}

export function wasLoadedBy(storage: DurableObjectStorage, restore: string): boolean {
  const loaded = storage.kv.get<Loaded>(LOADED);
  return loaded?.restore === restore && loaded.whole;
}

/** Empties an object that the backup did not have, so that the game holds nothing else. */
export function emptyUnlessLoaded(
  storage: DurableObjectStorage,
  schema: readonly string[],
  restore: string,
): void {
  if (wasLoadedBy(storage, restore)) return;
  storage.transactionSync(() => {
    replaceTables(storage.sql, schema);
    storage.kv.delete(LOADED);
  });
}
