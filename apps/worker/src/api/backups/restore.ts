/**
 * Loading a backup into a game that has no players. The directory notes how far a restore is, and
 * keeps the game closed until every page is in. Each step is safe to repeat.
 */

import { VERSIONS } from "@wordhand/dictionary";
import { addDays, type Day } from "@wordhand/engine";
import type { Env } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { callBoard, callDirectory, callLeague } from "../../rpc/call.ts";
import {
  type BackupPage,
  CLASSES,
  LEAGUES_PER_STEP,
  type Memberships,
  type Restore,
  type RestoreCursor,
} from "../../rpc/shapes/backups.ts";
import {
  askShards,
  callEveryShard,
  callShard,
  freshListing,
  type Listing,
  type Shard,
} from "../../rpc/shards.ts";
import { upkeep } from "../cron/upkeep.ts";
import { Problem } from "../http/problem.ts";
import { callObject, dealtDays, leaguesAfter } from "./objects.ts";

const DAYS_PER_STEP = 50;
const OBJECTS_AT_ONCE = 16;

type Offer = { backup: string; versions: Record<string, number>; dictionary?: string };

/** Asks an empty object of each class, since only the objects know their schemas. */
async function refuseNewer(env: Env, { versions, dictionary }: Offer): Promise<void> {
  if (dictionary && !VERSIONS.some((known) => known === dictionary)) {
    const detail = `This backup needs the dictionary ${dictionary}. Upgrade the server first.`;
    throw new Problem("unsupported", detail);
  }
  for (const [name, version] of Object.entries(versions)) {
    const known = CLASSES.find((kind) => kind === name);
    const empty =
      known && (await callObject(env, { class: known, name: "empty" }, (o) => o.readPage()));
    if (empty && version <= empty.page.version) continue;
    const detail =
      "This backup is from a newer Wordhand than the server. Upgrade the server first.";
    throw new Problem("unsupported", detail);
  }
}

async function hasPlayersSince(env: Env, shards: Shard[], time: number): Promise<boolean> {
  const answers = await callEveryShard(env, (shard) => shard.hasPlayersSince(time), shards);
  return answers.includes(true);
}

export async function beginRestore(env: Env, offer: Offer): Promise<Restore["stage"]> {
  const { backup } = offer;
  const { restore, shards } = await callDirectory(env, (directory) => directory.lastRestore());
  await refuseNewer(env, offer);
  const isRepeat = restore?.backup === backup;
  if (isRepeat && restore.stage === "checking") return "checking";
  // The players in a game that is still loading are an unfinished restore's.
  if (restore?.stage !== "loading" && (await hasPlayersSince(env, shards, 0))) {
    if (isRepeat && !(await hasPlayersSince(env, shards, restore.openedAt ?? 0))) return "done";
    const detail = "This server has players, whom a restore would replace. Use one that has none.";
    throw new Problem("has-players", detail);
  }
  await callDirectory(env, (directory) => directory.beginRestore(backup));
  await callEveryShard(env, (shard) => shard.close(), shards);
  return "loading";
}

async function requireRestore(env: Env, backup: string): Promise<Listing & { restore: Restore }> {
  const { restore, ...listing } = await callDirectory(env, (directory) => directory.lastRestore());
  if (restore?.backup === backup) return { ...listing, restore };
  throw new Problem("start-again", "The server is not restoring this backup. Start again.");
}

export async function loadPages(env: Env, backup: string, pages: BackupPage[]): Promise<void> {
  const { restore } = await requireRestore(env, backup);
  if (restore.stage !== "loading") return;
  let loading: Promise<void>[] = [];
  for (const page of pages) {
    // One object's pages go in order. Different objects' need not wait for each other.
    if (page.number > 0 || loading.length === OBJECTS_AT_ONCE) {
      await Promise.all(loading);
      loading = [];
    }
    loading.push(callObject(env, page, (object) => object.loadPage(restore.id, page)));
  }
  await Promise.all(loading);
}

/** Drops the deals that the server had made for itself, and gives the day to go on from. */
async function reopenDays(env: Env, restore: Restore, from: Day): Promise<Day | undefined> {
  const days = dealtDays(from, DAYS_PER_STEP);
  await Promise.all(days.map((on) => callBoard(env, on, (board) => board.reopen(restore.id))));
  return days.length > 0 ? addDays(from, DAYS_PER_STEP) : undefined;
}

async function reopenGame(env: Env, { id, replaces }: Restore, shards: Shard[]): Promise<void> {
  const count = Math.max(shards.length, replaces.shards);
  const all = Array.from({ length: count }, (_, index) => shards[index] ?? { number: index + 1 });
  await Promise.all(all.map((shard) => callShard(env, shard, (stub) => stub.reopen(id))));
  await callDirectory(env, (directory) => directory.advanceRestore(id, "checking"));
  // This deals today if the backup is older, and restarts the jobs that were under way in it.
  await orLogged("upkeep", () => upkeep(env));
}

function membershipsOf(env: Env, players: string[]): Promise<Memberships[]> {
  return askShards(env, [...new Set(players)], (shard, ids) => shard.memberships(ids));
}

/** Who has a member's place, if anyone. A merge that is under way will see to the place itself. */
async function holderOf(env: Env, league: string, known?: Memberships): Promise<string | null> {
  if (known?.isMerging || known?.leagues.includes(league)) return known.player;
  if (!known?.mergedInto) return null;
  const [account] = await membershipsOf(env, [known.mergedInto]);
  return holderOf(env, league, account);
}

/**
 * A backup reads the mini-leagues before the shards. A member may have left, been deleted or been
 * merged in between, which their shard shows, and which is done to the league again here. This
 * checks the next few, and gives the last one's id if there were any.
 */
async function checkLeagues(
  env: Env,
  { shards }: Listing,
  after: string,
): Promise<string | undefined> {
  const ids = (await leaguesAfter(env, shards, after, LEAGUES_PER_STEP)).map(({ name }) => name);
  const members = await Promise.all(ids.map((id) => callLeague(env, id, (one) => one.members())));
  const known = new Map((await membershipsOf(env, members.flat())).map((m) => [m.player, m]));
  for (const [index, id] of ids.entries()) {
    for (const member of members[index] ?? []) {
      const holder = await holderOf(env, id, known.get(member));
      if (!holder) await callLeague(env, id, (league) => league.remove(member, member));
      else if (holder !== member)
        await callLeague(env, id, (one) => one.mergeGuest(member, holder));
    }
  }
  return ids.at(-1);
}

export async function finishRestore(
  env: Env,
  backup: string,
  cursor: RestoreCursor = {},
): Promise<RestoreCursor | undefined> {
  const { restore, launchDay, shards } = await requireRestore(env, backup);
  if (restore.stage === "loading") {
    const [earliest = launchDay] = [restore.replaces.since, launchDay].sort();
    const day = await reopenDays(env, restore, cursor.day ?? earliest);
    if (!day) await reopenGame(env, restore, shards);
    return { day };
  }
  const league = await checkLeagues(env, await freshListing(env), cursor.league ?? "");
  if (league) return { league };
  await callDirectory(env, (directory) => directory.advanceRestore(restore.id, "done"));
  return undefined;
}
