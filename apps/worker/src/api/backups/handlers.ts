import type { Next } from "hono";
import { orLogged } from "../../platform/log.ts";
import { freshListing } from "../../rpc/shards.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import { dropSnapshot, readBackup } from "./backup.ts";
import { beginRestore, finishRestore, loadPages } from "./restore.ts";

export const backupHandlers = {
  "POST /operator/backup": (c, { body }) => readBackup(c.env, body.cursor),
  "DELETE /operator/backup/{snapshot}": (c, { params }) => dropSnapshot(c.env, params.snapshot),
  "PUT /operator/restore": async (c, { body }) => ({
    stage: await beginRestore(c.env, body),
  }),
  "POST /operator/restore/pages": (c, { body }) => loadPages(c.env, body.backup, body.pages),
  "POST /operator/restore/finish": async (c, { body }) => ({
    next: await finishRestore(c.env, body.backup, body.cursor),
  }),
} satisfies Partial<Handlers>;

/** An object finishes a restore, so the Worker that passed it on would go on with the old game's deals. */
export async function noticeRestore(c: RouteContext, next: Next): Promise<void> {
  await next();
  if (c.res.ok) await orLogged("directory-read", () => freshListing(c.env));
}
