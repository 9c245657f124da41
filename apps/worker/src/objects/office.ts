import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import * as pages from "../platform/backup-pages.ts";
import { column, first, migrate } from "../platform/sql.ts";
import type { Inbox, Report } from "../rpc/shapes/reports.ts";

const SCHEMA = [
  `CREATE TABLE reports (
     number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, report TEXT NOT NULL);
   CREATE INDEX reports_by_kind ON reports (kind, id);
   CREATE TABLE upkeep (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, failures INTEGER NOT NULL);`,

  // Reports are identical if they say the same of the same word, or of one player's same name.
  `ALTER TABLE reports ADD count INTEGER NOT NULL DEFAULT 1;
   UPDATE reports SET count = iif(number = earliest, copies, 0) FROM (
     SELECT number AS own, min(number) OVER same AS earliest, count(*) OVER same AS copies FROM reports
     WINDOW same AS (PARTITION BY
       kind, coalesce(report ->> 'word', report ->> 'player', ''), lower(report ->> 'text'))
   ) WHERE number = own;
   DELETE FROM reports WHERE count = 0;
   CREATE UNIQUE INDEX identical_reports ON reports (
     kind, coalesce(report ->> 'word', report ->> 'player', ''), lower(report ->> 'text'));`,
];

/** Both are counted by kind, so that a flood of one shuts out no other. */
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

  /**
   * Whether the report is kept, or counted with an identical one. A full inbox refuses new ones, so
   * that none is lost unread.
   */
  addReport(report: Report): boolean {
    const [count] = column<number>(
      this.#sql,
      `INSERT INTO reports (id, kind, report) VALUES (?, ?, ?)
       ON CONFLICT DO UPDATE SET count = count + (id != excluded.id) RETURNING count`,
      ...[report.id, report.kind, JSON.stringify(report)],
    );
    if (count !== 1) return true;
    const query = "SELECT count(*) FROM reports WHERE kind = ?";
    const fits = (column<number>(this.#sql, query, report.kind)[0] ?? 0) <= MOST_OF_A_KIND;
    if (!fits) this.clearReports({ ids: [report.id] });
    return fits;
  }

  inbox(): Inbox {
    const totals = [
      ...this.#sql.exec("SELECT kind, count(*) FROM reports GROUP BY kind").raw<[string, number]>(),
    ];
    const newest = this.#sql.exec<{ report: string; count: number }>(
      `SELECT report, count FROM (
         SELECT *, row_number() OVER (PARTITION BY kind ORDER BY number DESC) AS place FROM reports
       ) WHERE place <= ? ORDER BY number DESC`,
      LISTED,
    );
    return {
      total: totals.reduce((sum, [, reports]) => sum + reports, 0),
      totals: Object.fromEntries(totals),
      reports: Array.from(newest, ({ report, count }) => ({ ...JSON.parse(report), count })),
    };
  }

  clearReports({ ids = [], kind }: { ids?: string[]; kind?: Report["kind"] }): void {
    const query = "DELETE FROM reports WHERE id IN (SELECT value FROM json_each(?)) OR kind = ?";
    this.#sql.exec(query, JSON.stringify(ids), kind ?? null);
  }

  readPage(start?: pages.PageStart): pages.PageReading {
    return pages.readPage(this.#sql, start);
  }

  loadPage(restore: string, page: pages.Page): void {
    pages.loadPage(this.ctx.storage, SCHEMA, restore, page);
  }

  noteUpkeep(failures: number): void {
    this.#sql.exec("INSERT OR REPLACE INTO upkeep VALUES (1, ?, ?)", Date.now(), failures);
  }

  lastUpkeep(): UpkeepRun | undefined {
    return first<UpkeepRun>(this.#sql, "SELECT at, failures FROM upkeep");
  }
}
