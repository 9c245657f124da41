/**
 * Brings an object's tables up to date. A schema is a list that only grows, and its length is the
 * object's format version. (`PRAGMA user_version` is not allowed in a Durable Object.)
 */
export function migrate(storage: DurableObjectStorage, schema: readonly string[]): void {
  const { sql } = storage;
  storage.transactionSync(() => {
    sql.exec("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)");
    const applied = first<{ n: number }>(sql, "SELECT max(version) AS n FROM migrations")?.n ?? 0;
    for (const [index, statements] of schema.entries()) {
      if (index < applied) continue;
      sql.exec(statements);
      sql.exec("INSERT INTO migrations VALUES (?)", index + 1);
    }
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
