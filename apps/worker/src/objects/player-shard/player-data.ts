/**
 * All that a shard keeps about a player, subject by subject: its tables, and what an export, a merge
 * and a deletion do with them. A test fails if a table with a `player` column is not here.
 */

import { dayAt, RATED_GAME } from "@wordhand/engine";
import { byGame, GAME_IDS } from "@wordhand/engine/games";
import { isoTime } from "../../platform/time.ts";
import type { AccountExport } from "../../rpc/shapes/accounts.ts";
import { passkeysOf } from "./accounts/credentials.ts";
import type { PlayerRow } from "./accounts/players.ts";
import { startTimes } from "./accounts/sessions.ts";
import * as clock from "./boards/clock.ts";
import * as scores from "./boards/scores.ts";
import * as standings from "./boards/standings.ts";
import * as connections from "./people/connections.ts";
import * as reactions from "./people/reactions.ts";
import { unshareAll } from "./play/attempts.ts";
import { begunBy } from "./play/first-tries.ts";
import * as history from "./play/history.ts";
import * as streaks from "./play/streaks.ts";
import * as trophies from "./play/trophies.ts";
import * as wordBook from "./play/word-book.ts";
import { adoptBegun } from "./record.ts";

/**
 * When a deletion clears a table of the player's rows. `last` is once their friends and leagues have
 * been told. Where it is `never`, the subject says why, or has its own `erase`.
 */
type Erasure = "at once" | "last" | "never";

/** What is given `first` is given only once. What is given `last` has the guest's attempts in place. */
type MergeStage = "first" | "last";

interface Subject<Carried = unknown> {
  tables: Record<string, Erasure>;
  /** What else a deletion does, before any rows go. */
  erase?(sql: SqlStorage, player: string): void;
  exported?(sql: SqlStorage, player: string): Partial<AccountExport>;
  merged?: {
    stage: MergeStage;
    take(sql: SqlStorage, guest: string): Carried;
    give(sql: SqlStorage, account: string, carried: Carried, frozenAt: number): void;
  };
}

/** Ties what a subject gives to what it takes. */
const subject = <Carried>(described: Subject<Carried>): Subject => described;

export const SUBJECTS: Record<string, Subject> = {
  // A guest's ways in are not the account's. Sessions stay, so that each device hears of a deletion.
  waysIn: {
    tables: { secrets: "at once", passkeys: "at once", sessions: "never" },
    exported: (sql, player) => ({
      ...passkeysOf(sql, player),
      sessions: startTimes(sql, player).map((time) => ({ createdAt: isoTime(time) })),
    }),
  },

  // They carry a deletion to everywhere else.
  mergesAndJobs: { tables: { aliases: "never", jobs: "never" } },

  // Too many for one call, so an export and a merge read them in pages. A league reads them to store
  // a week that has closed, so they go last.
  attempts: subject({
    tables: { attempts: "last", move_logs: "at once", shares: "never" },
    erase: unshareAll,
    merged: {
      stage: "last",
      take: () => null,
      give(sql, account) {
        for (const game of GAME_IDS) streaks.recount(sql, account, game);
      },
    },
  }),

  firstTries: subject({
    tables: { begun_games: "last" },
    exported(sql, player) {
      const rows = begunBy(sql, player).map(({ at, ...row }) => ({
        ...row,
        receivedAt: isoTime(at),
      }));
      return {
        begun: rows.map(({ givenUp, ...row }) => row),
        givenUp: rows.flatMap(({ givenUp, id, ...row }) => (givenUp ? row : [])),
      };
    },
    merged: {
      stage: "last",
      take: begunBy,
      give(sql, account, rows, frozenAt) {
        for (const row of rows) adoptBegun(sql, account, row, frozenAt);
      },
    },
  }),

  // Made from attempts, and so merged with them. A closed board keeps its rows, and midnight clears its queue.
  boards: {
    tables: { day_scores: "never", midnight_queue: "never" },
    erase: (sql, player) => scores.withdraw(sql, player, clock.now(sql)),
  },

  division: subject({
    tables: { standings: "at once" },
    exported: (sql, player) => ({ standing: standings.standingOf(sql, player) }),
    merged: {
      stage: "first",
      take: standings.find,
      give(sql, account, row) {
        if (!row || !standings.adopt(sql, account, row)) return;
        const today = dayAt(Date.now());
        scores.refile(sql, account, { game: RATED_GAME, day: today, division: row.division });
      },
    },
  }),

  // The edge exports these, since some trophies wait for a day's perfect score.
  trophies: subject({
    tables: { cabinets: "at once" },
    merged: { stage: "last", take: trophies.cabinetOf, give: trophies.adopt },
  }),

  // The edge exports the word book, which is read from attempts in several calls.
  words: subject({
    tables: { best_words: "at once", played_words: "at once", saved_words: "at once" },
    merged: {
      stage: "last",
      take: (sql, guest) => ({
        best: byGame((game) => history.bestWords(sql, guest, game)),
        saved: wordBook.savedBy(sql, guest),
      }),
      give(sql, account, { best, saved }) {
        for (const game of GAME_IDS) history.keepWords(sql, account, game, best[game]);
        for (const word of saved) wordBook.addSaved(sql, account, word);
      },
    },
  }),

  // A merge moves friends and memberships one by one, since each has a side in another object.
  people: subject({
    tables: { friends: "last", memberships: "last", friend_invites: "at once" },
    exported: (sql, player) => ({ friends: connections.friendsOf(sql, player) }),
    merged: {
      // A merge that is tried again must not bring back an invite that has since been replaced.
      stage: "first",
      take: connections.invitesOf,
      give(sql, account, invites) {
        for (const invite of invites) connections.addInvite(sql, account, invite);
      },
    },
  }),

  reactions: subject({
    tables: { reactions: "at once" },
    exported: (sql, player) => ({ reactions: reactions.givenBy(sql, player) }),
    merged: {
      stage: "last",
      take: reactions.givenBy,
      give(sql, account, given) {
        for (const reaction of given) reactions.add(sql, account, reaction);
      },
    },
  }),
};

export function exportOf(sql: SqlStorage, { id, name, createdAt }: PlayerRow): AccountExport {
  const parts = Object.values(SUBJECTS).map(({ exported }) => exported?.(sql, id));
  return Object.assign({ player: { id, name, createdAt: isoTime(createdAt) } }, ...parts);
}

/** What a guest brings, by subject. */
export type Belongings = Record<string, unknown>;

export function takeFrom(sql: SqlStorage, guest: string): Belongings {
  const subjects = Object.entries(SUBJECTS);
  return Object.fromEntries(subjects.map(([name, { merged }]) => [name, merged?.take(sql, guest)]));
}

export function giveTo(
  sql: SqlStorage,
  account: string,
  stage: MergeStage,
  { belongings, frozenAt }: { belongings: Belongings; frozenAt: number },
): void {
  for (const [name, { merged }] of Object.entries(SUBJECTS)) {
    if (merged?.stage === stage) merged.give(sql, account, belongings[name], frozenAt);
  }
}

export function erase(sql: SqlStorage, player: string, stage: "at once" | "last"): void {
  for (const { tables, erase: eraseMore } of Object.values(SUBJECTS)) {
    if (stage === "at once") eraseMore?.(sql, player);
    for (const [table, when] of Object.entries(tables)) {
      if (when === stage) sql.exec(`DELETE FROM ${table} WHERE player = ?`, player);
    }
  }
}
