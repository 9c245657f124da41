import { accessSync, constants, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { makeFolder } from "../launch/programs.mjs";
import { codeOf, Failure } from "../terminal/failure.ts";

/** Release 0.1.0 let Miniflare keep share images on disk, where they only ever piled up. */
function clearOldCache(cache: string): void {
  const index = join(cache, "miniflare-CacheObject");
  if (!existsSync(index)) return;
  for (const part of [join(cache, "default"), index])
    rmSync(part, { recursive: true, force: true });
}

/**
 * Takes a data folder for this server alone, and returns how to give it back. The lock is an open
 * SQLite transaction, which the system ends with the process: no crash leaves one to clear away.
 */
export function claimFolder(folder: string): () => void {
  try {
    // It holds the coming days' deals, so it is private.
    makeFolder(folder, 0o700);
    accessSync(`${folder}/.`, constants.W_OK);
    const lock = new DatabaseSync(join(folder, "server.lock"));
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    clearOldCache(join(folder, "cache"));
    return () => lock.close();
  } catch (error) {
    throw new Failure(
      String(error).includes("database is locked")
        ? `Another Wordhand server is using ${folder}. Stop it, or set WORDHAND_DATA elsewhere.`
        : `Cannot write to ${folder} (${codeOf(error)}). Set WORDHAND_DATA elsewhere.`,
    );
  }
}
