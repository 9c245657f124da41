import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import {
  loadPage,
  type Page,
  type PageReading,
  type PageStart,
  readPage,
} from "../platform/pages.ts";
import { column, first, migrate } from "../platform/sql.ts";
import type { Inbox, Report } from "../rpc/shapes/reports.ts";

const SCHEMA = [
  `CREATE TABLE reports (
     number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, report TEXT NOT NULL);
   CREATE INDEX reports_by_kind ON reports (kind, id);
   CREATE TABLE upkeep (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, failures INTEGER NOT NULL);`,
];

/** Counted by kind, so that a flood of one shuts out no other. */
const MOST_OF_A_KIND = 2000;
const LISTED = 100;

type UpkeepRun = { at: number; failures: number };

/**
 * The one object that keeps what is for the operator alone: reports, which do not say who sent them,
 * and the last scheduled run. Play never waits on it.
 */
export class Office extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  /** Whether the report is kept. A full inbox refuses new ones, so that none is lost unread. */
  addReport(report: Report): boolean {
    const query = "SELECT count(*) FROM reports WHERE kind = ? AND id != ?";
    const [others = 0] = column<number>(this.#sql, query, report.kind, report.id);
    if (others >= MOST_OF_A_KIND) return false;
    this.#sql.exec(
      "INSERT OR IGNORE INTO reports (id, kind, report) VALUES (?, ?, ?)",
      ...[report.id, report.kind, JSON.stringify(report)],
    );
    return true;
  }

  inbox(): Inbox {
    const [total = 0] = column<number>(this.#sql, "SELECT count(*) FROM reports");
    const newest = column(
      this.#sql,
      "SELECT report FROM reports ORDER BY number DESC LIMIT ?",
      LISTED,
    );
    return { total, reports: newest.map((report) => JSON.parse(report)) };
  }

  removeReport(id: string): void {
    this.#sql.exec("DELETE FROM reports WHERE id = ?", id);
  }

  readPage(start?: PageStart): PageReading {
    return readPage(this.#sql, start);
  }

  loadPage(restore: string, page: Page): void {
    loadPage(this.ctx.storage, SCHEMA, restore, page);
  }

  noteUpkeep(failures: number): void {
    this.#sql.exec("INSERT OR REPLACE INTO upkeep VALUES (1, ?, ?)", Date.now(), failures);
  }

  lastUpkeep(): UpkeepRun | undefined {
    return first<UpkeepRun>(this.#sql, "SELECT at, failures FROM upkeep");
  }
}
