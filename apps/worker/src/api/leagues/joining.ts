/** The ways into a mini-league: founding it, or holding its invite. */

import { DELETED_NAME } from "@wordhand/engine";
import {
  MOST_LEAGUES,
  MOST_MEMBERS,
  type Scoring,
  STANDARD_SCORING,
} from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import { callLeague } from "../../rpc/call.ts";
import { RANDOM_LENGTH, randomPart, repeatableId } from "../../rpc/keys.ts";
import { isMember, isRemoved, type Roster, scoringIn, thisWeek } from "../../rpc/roster.ts";
import type { Reserved } from "../../rpc/shapes/players.ts";
import { callShardOf, findPlayers } from "../../rpc/shards.ts";
import type { LeagueInvite, MiniLeague } from "../contract/leagues.ts";
import { Problem } from "../http/problem.ts";
import type { RouteContext } from "../http/routes.ts";
import { asCaller, callerConnections, callerToken, withToken } from "../http/session.ts";
import { requireName } from "../players/names.ts";
import { describeLeague, dropMembership } from "./members.ts";

/** An invite is the league's id and a secret. */
export function newInvite(id: string): string {
  return id + randomPart("id");
}

function leagueOf(invite: string): string {
  return invite.slice(0, -RANDOM_LENGTH.id);
}

function deadInvite(): Problem {
  return new Problem("not-found", "This invite no longer works. Ask a member for a new link.");
}

async function requireRoster(env: Env, invite: string): Promise<Roster> {
  const id = leagueOf(invite);
  const exists = await callShardOf(env, id, (shard) => shard.wasFounded(id));
  const roster = exists && (await callLeague(env, id, (league) => league.behind(invite)));
  if (!roster) throw deadInvite();
  return roster;
}

function requireRoom({ room }: Reserved): void {
  if (room) return;
  const detail = `You can be in ${MOST_LEAGUES} mini-leagues at once. Leave one to make room.`;
  throw new Problem("limit-reached", detail);
}

export async function foundLeague(
  c: RouteContext,
  asked: { name: string; scoring?: Scoring; requestId?: string },
): Promise<MiniLeague> {
  const name = await requireName(asked.name);
  const { scoring = STANDARD_SCORING, requestId = crypto.randomUUID() } = asked;
  const { id, reserved } = await asCaller(c, async (shard, token, home) => {
    const id = await repeatableId(home.number, `${callerToken(c)} ${requestId.toLowerCase()}`);
    const reserved = await shard.reserveLeague(token, id, "founder");
    return reserved && { id, reserved };
  });
  requireRoom(reserved);
  const founding = { id, name, scoring, owner: reserved.player, invite: newInvite(id) };
  const roster = await callLeague(c.env, id, (league) => league.found(founding));
  if (isMember(roster, reserved.player)) return describeLeague(c, roster);
  throw new Problem("not-found", "You made this mini-league, but are no longer in it.");
}

export async function previewInvite(c: RouteContext, invite: string): Promise<LeagueInvite> {
  const roster = await requireRoster(c.env, invite);
  const [[owner], connections] = await Promise.all([
    findPlayers(c.env, [roster.owner]),
    withToken(c, callerToken(c), (shard, token) => shard.connections(token)),
  ]);
  return {
    id: roster.id,
    name: roster.name,
    owner: owner ?? { id: roster.owner, name: DELETED_NAME },
    members: roster.members.length,
    scoring: scoringIn(roster, thisWeek()),
    joined: connections !== null && isMember(roster, connections.player),
    removed:
      connections !== null && isRemoved(roster, [connections.player, ...connections.aliases]),
  };
}

export async function joinLeague(c: RouteContext, invite: string): Promise<MiniLeague> {
  const { player, aliases, leagues } = await callerConnections(c);
  const { id } = await requireRoster(c.env, invite);
  requireRoom(await asCaller(c, (shard, token) => shard.reserveLeague(token, id, "member")));
  const roster = await callLeague(c.env, id, (league) => league.join(invite, player, aliases));
  if (roster && typeof roster === "object") return describeLeague(c, roster);
  if (!leagues.includes(id)) await dropMembership(c.env, player, id);
  if (!roster) throw deadInvite();
  if (roster === "removed") {
    throw new Problem(
      "forbidden",
      "You were removed from this mini-league. Ask its owner to let you back.",
    );
  }
  throw new Problem("limit-reached", `This mini-league is full: it has ${MOST_MEMBERS} members.`);
}
