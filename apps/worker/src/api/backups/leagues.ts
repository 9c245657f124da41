/**
 * A backup reads the mini-leagues before the shards. A member may have left, been deleted or been
 * merged in between, which their shard shows, and which is done to the league again here.
 */
import type { Env } from "../../env.ts";
import { callLeague } from "../../rpc/call.ts";
import { LEAGUES_PER_STEP, type Memberships } from "../../rpc/shapes/backups.ts";
import { askShards, type Listing } from "../../rpc/shards.ts";
import { leaguesAfter } from "./objects.ts";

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

/** Checks the next few, and gives the last one's id if there were any. */
export async function checkLeagues(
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
