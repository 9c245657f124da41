/** An object's tables as SQLite describes them, so that a backup needs no list of its own. */

export interface Table {
  name: string;
  /** Each column's type, by name. `rowid` is among them if the table has one. */
  types: Record<string, string>;
  /** The columns that the rows are stored in order of. */
  key: string[];
}

type Column = { name: string; type: string; pk: number };

/** Leaves out SQLite's, the platform's, and those that are about the other tables. */
const OWN_TABLES = `SELECT name, sql LIKE '%WITHOUT ROWID%' AS keyed FROM sqlite_master
  WHERE type = 'table' AND name GLOB '[a-z]*' AND name != 'migrations'
    AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'snapshot_*' ORDER BY name`;

export function tablesOf(sql: SqlStorage): Table[] {
  const tables = sql.exec<{ name: string; keyed: number }>(OWN_TABLES).toArray();
  return tables.map(({ name, keyed }) => {
    const columns = sql.exec<Column>(`PRAGMA table_info("${name}")`).toArray();
    const types = Object.fromEntries(columns.map((column) => [column.name, column.type]));
    if (!keyed) return { name, types: { rowid: "INTEGER", ...types }, key: ["rowid"] };
    const key = columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
    return { name, types, key: key.map((column) => column.name) };
  });
}

/** Columns as a list in a query, each of them of `row` if that is given. */
export function listed(columns: string[], row?: string): string {
  return columns.map((name) => (row ? `${row}."${name}"` : `"${name}"`)).join(", ");
}

/** How many steps of its schema an object has applied. */
export function versionOf(sql: SqlStorage): number {
  const query = "SELECT coalesce(max(version), 0) AS version FROM migrations";
  return sql.exec<{ version: number }>(query).one().version;
}
