/** What crosses in a backup or a restore. The `wordhand` command imports this too. */

import { daySchema } from "@wordhand/engine/files";
import { z } from "zod";
import { REGIONS } from "../regions.ts";

/** The one path whose body may be large, and how large. A page is far smaller, unless one row is not. */
export const RESTORE_PAGES = { path: "/api/v1/operator/restore/pages", bytes: 4 * 1024 * 1024 };

/** The classes of Durable Object that a backup holds, in the order that it reads them. */
export const CLASSES = [
  "League",
  "Ladder",
  "Directory",
  "PlayerShard",
  "Leaderboard",
  "Office",
] as const;

const cellSchema = z.union([z.string(), z.number(), z.null(), z.object({ base64: z.base64() })]);
/** These are written into SQL. */
const sqlName = z.string().regex(/^\w+$/);
export const snapshotName = z.string().regex(/^\d+x[\da-f]+$/);

const addressSchema = z.object({
  class: z.enum(CLASSES),
  name: z.string(),
  region: z.enum(REGIONS).optional().describe("Where it belongs, if that is near its players"),
});

export type ObjectAddress = z.infer<typeof addressSchema>;

export const pageSchema = addressSchema
  .extend({
    version: z.int().min(1).describe("The version of the object's schema"),
    number: z.int().min(0),
    last: z.boolean(),
    dictionary: z
      .string()
      .optional()
      .describe("On a day's page, the newest that it may be dealt with"),
    tables: z.array(
      z.object({ table: sqlName, columns: z.array(sqlName), rows: z.array(z.array(cellSchema)) }),
    ),
  })
  .meta({ id: "BackupPage", description: "Some of one Durable Object's rows" });

export type BackupPage = z.infer<typeof pageSchema>;

export const backupCursorSchema = z
  .object({
    class: z.enum(CLASSES),
    after: z.string().describe("The last object of that class to have been read whole"),
    start: z
      .object({ version: z.int(), number: z.int(), table: sqlName, after: z.array(cellSchema) })
      .optional(),
    snapshot: z.object({ name: snapshotName, shards: z.int() }).optional(),
  })
  .meta({ id: "BackupCursor" });

export type BackupCursor = z.infer<typeof backupCursorSchema>;

export const restoreCursorSchema = z
  .object({ day: daySchema.optional(), league: z.string().optional() })
  .meta({ id: "RestoreCursor" });

export type RestoreCursor = z.infer<typeof restoreCursorSchema>;

export const LEAGUES_PER_STEP = 200;

/** The game is closed while it is `loading`. It is open while its mini-leagues are `checking`. */
export const RESTORE_STAGES = ["loading", "checking", "done"] as const;

export interface Restore {
  /** The id in the backup's file. */
  backup: string;
  /** Stays the same while one backup's restore is repeated. */
  id: string;
  stage: (typeof RESTORE_STAGES)[number];
  openedAt?: number;
  /** How far what the server held before reaches: its first day, and its number of shards. */
  replaces: { since: string; shards: number };
}

/** What a player's shard knows of their mini-leagues. */
export interface Memberships {
  player: string;
  leagues: string[];
  isMerging: boolean;
  mergedInto: string | null;
}
