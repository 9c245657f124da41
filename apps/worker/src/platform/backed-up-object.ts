import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { loadPage, type Page, type PageReading, type PageStart, readPage } from "./backup-pages.ts";
import { migrate } from "./sql.ts";

/** An object whose tables are brought up to date as it wakes, and are part of a backup. */
export abstract class BackedUpObject extends DurableObject<Env> {
  readonly #schema: readonly string[];

  constructor(ctx: DurableObjectState, env: Env, schema: readonly string[]) {
    super(ctx, env);
    this.#schema = schema;
    migrate(ctx.storage, schema);
  }

  readPage(start?: PageStart): PageReading {
    return readPage(this.ctx.storage.sql, start);
  }

  loadPage(restore: string, page: Page): void {
    loadPage(this.ctx.storage, this.#schema, restore, page);
  }
}
