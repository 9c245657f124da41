import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { call, type Remote } from "../platform/call.ts";
import { first, migrate } from "../platform/sql.ts";
import type { Report } from "../reports/schema.ts";
import * as reports from "../reports/store.ts";
import type { Inbox } from "./schema.ts";

const SCHEMA = [
  `CREATE TABLE reports (
     number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, report TEXT NOT NULL);
   CREATE INDEX reports_by_kind ON reports (kind, id);
   CREATE TABLE upkeep (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, failures INTEGER NOT NULL);`,
];

type Run = { at: number; failures: number };

/** The one object that keeps what is for the operator alone. Play never waits on it. */
export class Office extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  addReport(report: Report): boolean {
    return reports.add(this.#sql, report);
  }

  inbox(): Inbox {
    return reports.inbox(this.#sql);
  }

  removeReport(id: string): void {
    reports.remove(this.#sql, id);
  }

  noteUpkeep(failures: number): void {
    this.#sql.exec("INSERT OR REPLACE INTO upkeep VALUES (1, ?, ?)", Date.now(), failures);
  }

  lastUpkeep(): Run | undefined {
    return first<Run>(this.#sql, "SELECT at, failures FROM upkeep");
  }
}

export function callOffice<T>(
  env: Env,
  request: (office: Remote<Office>) => Promise<T>,
): Promise<T> {
  return call({ namespace: env.OFFICE, name: "office" }, request);
}
