/**
 * Reading a running game, a few pages in each request. The shards are read as they all were at one
 * moment. Every other object is read on the side of that moment from which it can catch up, which
 * is what orders `CLASSES`:
 *
 * - Mini-leagues come before it. A restore then repeats in them what the shards show happened since.
 * - The ladder comes before it, since a step of a midnight can be repeated but not skipped.
 * - The directory and the days come after it, so they have every shard and deal that is needed.
 */

import { CURRENT_VERSION } from "@wordhand/dictionary";
import type { Env } from "../../env.ts";
import { newSnapshotName } from "../../platform/snapshots.ts";
import { type BackupCursor, type BackupPage, CLASSES } from "../../rpc/shapes/backups.ts";
import { callEveryShard, callShard, freshListing, type Listing } from "../../rpc/shards.ts";
import { Problem } from "../http/problem.ts";
import { callObject, objectsAfter } from "./objects.ts";

/** What one request may do, well inside the platform's memory and its limit on calls. */
const MOST = { characters: 2 * 1024 * 1024, pages: 400 };
const SMALL_OBJECTS_AT_ONCE = 16;

type Reading = { pages: BackupPage[]; next?: BackupCursor };

export async function dropSnapshot(env: Env, name: string): Promise<void> {
  await callEveryShard(env, (shard) => shard.dropSnapshot(name));
}

async function takeSnapshot(env: Env): Promise<BackupCursor["snapshot"]> {
  const name = newSnapshotName();
  const { shards } = await freshListing(env);
  await Promise.all(
    shards.map((shard) => callShard(env, shard, (stub) => stub.takeSnapshot(name, shard.number))),
  );
  const kept = await callEveryShard(env, (shard) => shard.hasSnapshot(name), shards);
  if (kept.every(Boolean)) return { name, shards: shards.length };
  await dropSnapshot(env, name);
  throw new Problem("unavailable", "The shards could not all be paused together. Try again.");
}

async function nextClass(env: Env, cursor: BackupCursor): Promise<BackupCursor | undefined> {
  const next = CLASSES[CLASSES.indexOf(cursor.class) + 1];
  const snapshot = next === "Directory" ? await takeSnapshot(env) : cursor.snapshot;
  return next && { class: next, after: "", snapshot };
}

/** One page of each of the next few objects, as far as the first that has more. */
async function readSome(env: Env, listing: Listing, cursor: BackupCursor): Promise<Reading> {
  const isShard = cursor.class === "PlayerShard";
  // A shard that opened after the snapshot held nothing at its moment.
  const shards = listing.shards.slice(0, cursor.snapshot?.shards);
  const most = isShard || cursor.start ? 1 : SMALL_OBJECTS_AT_ONCE;
  const objects = await objectsAfter(env, { ...listing, shards }, cursor, most);
  if (objects.length === 0) return { pages: [], next: await nextClass(env, cursor) };

  const snapshot = isShard ? cursor.snapshot?.name : undefined;
  const readings = await Promise.all(
    objects.map((object) => callObject(env, object, (o) => o.readPage(cursor.start, snapshot))),
  );
  const dictionary = cursor.class === "Leaderboard" ? CURRENT_VERSION : undefined;
  const pages: BackupPage[] = [];
  let { after } = cursor;
  for (const [index, object] of objects.entries()) {
    const reading = readings[index];
    if (!reading) {
      const detail =
        "The server was upgraded, or newer backups took this one's place. Start again.";
      throw new Problem("start-again", detail);
    }
    pages.push({ ...object, dictionary, ...reading.page });
    if (reading.next) return { pages, next: { ...cursor, after, start: reading.next } };
    after = object.name;
  }
  return { pages, next: { ...cursor, after, start: undefined } };
}

export async function readBackup(env: Env, from?: BackupCursor): Promise<Reading> {
  const listing = await freshListing(env);
  const pages: BackupPage[] = [];
  let next: BackupCursor | undefined = from ?? { class: CLASSES[0], after: "" };
  for (let size = 0; next && size < MOST.characters && pages.length < MOST.pages; ) {
    const some: Reading = await readSome(env, listing, next);
    pages.push(...some.pages);
    size += JSON.stringify(some.pages).length;
    next = some.next;
    // The caller must learn of a new snapshot at once, since it is the one to drop it.
    if (next?.snapshot && !from?.snapshot) break;
  }
  return { pages, next };
}
