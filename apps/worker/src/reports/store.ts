/** The `Office` object's `reports`. Nothing in a row says who sent it. */
import type { Inbox } from "../operator/schema.ts";
import { column } from "../platform/sql.ts";
import type { Report } from "./schema.ts";

/** Counted by kind, so that a flood of one shuts out no other. */
const MOST_OF_A_KIND = 2000;
const LISTED = 100;

/** Whether the report is kept. A full inbox refuses new ones, so that none is lost unread. */
export function add(sql: SqlStorage, report: Report): boolean {
  const query = "SELECT count(*) FROM reports WHERE kind = ? AND id != ?";
  const [others = 0] = column<number>(sql, query, report.kind, report.id);
  if (others >= MOST_OF_A_KIND) return false;
  sql.exec(
    "INSERT OR IGNORE INTO reports (id, kind, report) VALUES (?, ?, ?)",
    ...[report.id, report.kind, JSON.stringify(report)],
  );
  return true;
}

export function inbox(sql: SqlStorage): Inbox {
  const [total = 0] = column<number>(sql, "SELECT count(*) FROM reports");
  const newest = column(sql, "SELECT report FROM reports ORDER BY number DESC LIMIT ?", LISTED);
  return { total, reports: newest.map((report) => JSON.parse(report)) };
}

export function remove(sql: SqlStorage, id: string): void {
  sql.exec("DELETE FROM reports WHERE id = ?", id);
}
