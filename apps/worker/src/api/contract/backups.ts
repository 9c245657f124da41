/** The routes that `wordhand backup` and `wordhand restore` call. Each is safe to repeat. */

import { z } from "zod";
import {
  backupCursorSchema,
  pageSchema,
  RESTORE_PAGES,
  RESTORE_STAGES,
  restoreCursorSchema,
  snapshotName,
} from "../../rpc/shapes/backups.ts";
import { json, type RouteTable } from "./route.ts";

const ofBackup = z.object({ backup: z.uuid().describe("The id in the backup's file") });

export const backupRoutes = {
  "POST /operator/backup": {
    id: "readBackup",
    heavy: true,
    summary: "The first pages of a backup, or those after a cursor",
    caller: "operator",
    body: z.object({ cursor: backupCursorSchema.optional() }),
    answers: {
      200: json(
        "Some pages. The last of them come with no `next`",
        z.object({ pages: z.array(pageSchema), next: backupCursorSchema.optional() }),
      ),
    },
    refusals: [409],
  },
  "DELETE /operator/backup/{snapshot}": {
    id: "abandonBackup",
    summary: "Drop the snapshot of a backup that has ended",
    caller: "operator",
    params: z.object({ snapshot: snapshotName }),
    answers: { 204: { description: "It is gone" } },
    refusals: [400],
  },
  "PUT /operator/restore": {
    id: "beginRestore",
    summary: "Close a game that has no players, to load a backup into it",
    caller: "operator",
    body: ofBackup.extend({
      versions: z.record(z.string(), z.int()).describe("The newest schema of each class in it"),
      dictionary: z.string().optional().describe("The one that its last day's page names"),
    }),
    answers: { 200: json("How far its restore is", z.object({ stage: z.enum(RESTORE_STAGES) })) },
    refusals: [409],
  },
  "POST /operator/restore/pages": {
    id: "loadBackupPages",
    heavy: true,
    summary: "Load a backup's next pages",
    caller: "operator",
    body: ofBackup.extend({ pages: z.array(pageSchema) }),
    mostBytes: RESTORE_PAGES.bytes,
    answers: { 204: { description: "They are stored" } },
    refusals: [409, 413],
  },
  "POST /operator/restore/finish": {
    id: "finishRestore",
    heavy: true,
    summary: "Take the next step in opening a game whose pages are all loaded",
    caller: "operator",
    body: ofBackup.extend({ cursor: restoreCursorSchema.optional() }),
    answers: {
      200: json("The last step has no `next`", z.object({ next: restoreCursorSchema.optional() })),
    },
    refusals: [409],
  },
} satisfies RouteTable;
