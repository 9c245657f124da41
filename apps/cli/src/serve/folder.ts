/** Keeping a data folder to one server, and to that server's user. */
import { accessSync, chmodSync, constants, existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { makeFolder } from "../launch/programs.mjs";
import { codeOf, Failure } from "../terminal/failure.ts";

/** The file that releases up to 0.2.0 lock. */
const OLD_LOCK = "server.lock";
/** Marks a folder that is for every user, such as `/tmp`. */
const STICKY = 0o1000;

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** An open SQLite transaction, which the system ends with the process: no crash leaves one behind. */
function lock(path: string): DatabaseSync {
  const database = new DatabaseSync(path);
  database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  return database;
}

/** It holds the players and the coming days' deals. */
function makePrivate(folder: string): void {
  const { mode, uid } = statSync(folder);
  const user = process.geteuid?.();
  if (user === undefined || (mode & 0o077) === 0) return;
  if (mode & STICKY || (user !== 0 && user !== uid)) {
    throw new Failure(
      `${folder} is shared with other users. Set WORDHAND_DATA to a folder of the server's own, such as one inside it.`,
    );
  }
  chmodSync(folder, 0o700);
}

/** Takes a data folder for this server alone, and returns how to give it back. */
export function claimFolder(folder: string): () => void {
  try {
    makeFolder(folder, 0o700);
    accessSync(`${folder}/.`, constants.W_OK);
    makePrivate(folder);
    if (isFile(join(folder, OLD_LOCK))) lock(join(folder, OLD_LOCK)).close();
    const held = lock(join(folder, "wordhand.lock"));
    return () => held.close();
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(
      String(error).includes("database is locked")
        ? `Another Wordhand server is using ${folder}. Stop it, or set WORDHAND_DATA elsewhere.`
        : `Cannot write to ${folder} (${codeOf(error)}). Set WORDHAND_DATA elsewhere.`,
    );
  }
}

/**
 * Releases up to 0.2.0 would open later data and damage it. They stop if they cannot take their
 * lock, so a folder is put in its place.
 */
export function shutOutOldReleases(folder: string): void {
  const path = join(folder, OLD_LOCK);
  if (isFile(path)) rmSync(path);
  if (!existsSync(path)) mkdirSync(path);
}
