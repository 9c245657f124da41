/**
 * A friendship changes on the other player's side first and the caller's last, so one that is
 * interrupted still looks unfinished to the caller, and repeating it finishes it.
 */

import { toldApart } from "@wordhand/engine";
import { MOST_FRIENDS } from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import { newKey } from "../../rpc/keys.ts";
import { hasRoomForFriend, type Player } from "../../rpc/shapes/players.ts";
import { findPlayers, followMerges } from "../../rpc/shards.ts";
import type { FriendInvite, Friends } from "../contract/friends.ts";
import { Problem } from "../http/problem.ts";
import { type Handlers, type RouteContext, siteUrl } from "../http/routes.ts";
import { asCaller, callerConnections, callerToken, withToken } from "../http/session.ts";

function deadInvite(): Problem {
  return new Problem("not-found", "This invite no longer works. Ask your friend for a new link.");
}

async function requireInviter(env: Env, invite: string): Promise<Player> {
  const inviter = await followMerges<Player>(env, invite, (shard, key) =>
    shard.inviter(invite, key),
  );
  if (!inviter) throw deadInvite();
  return inviter;
}

async function listFriends(c: RouteContext, { renew = false } = {}): Promise<Friends> {
  const { friends, invite } = await asCaller(c, (shard, token, home) =>
    shard.friendList(token, newKey(home.number, "id"), renew),
  );
  return {
    friends: toldApart(await findPlayers(c.env, friends)),
    inviteUrl: siteUrl(c, `/friend/${invite}`),
  };
}

async function previewInvite(c: RouteContext, invite: string): Promise<FriendInvite> {
  const player = await requireInviter(c.env, invite);
  const connections = await withToken(c, callerToken(c), (shard, token) =>
    shard.connections(token),
  );
  if (connections?.player === player.id) return { player, relation: "self" };
  return { player, relation: connections?.friends.includes(player.id) ? "friend" : "none" };
}

async function acceptInvite(c: RouteContext, invite: string): Promise<FriendInvite> {
  const connections = await callerConnections(c);
  const player = await requireInviter(c.env, invite);
  if (player.id === connections.player) {
    throw new Problem("own-invite", "This is your own invite. Send it to a friend.");
  }
  const most = `${MOST_FRIENDS} friends, which is the most that anyone can have.`;
  if (!hasRoomForFriend(connections.friends, player.id))
    throw new Problem("limit-reached", `You have ${most}`);
  const admitted = await followMerges<boolean>(c.env, player.id, (shard, id) =>
    shard.addFriend(id, connections.player, "needed"),
  );
  if (admitted === null) throw deadInvite();
  if (!admitted) throw new Problem("limit-reached", `That player has ${most}`);
  await followMerges(c.env, connections.player, (shard, id) =>
    shard.addFriend(id, player.id, "any"),
  );
  return { player, relation: "friend" };
}

async function removeFriend(c: RouteContext, friend: string): Promise<void> {
  const { player } = await callerConnections(c);
  await followMerges(c.env, friend, (shard, id) => shard.endFriendship(id, player));
  await followMerges(c.env, player, (shard, id) => shard.endFriendship(id, friend));
}

export const friendHandlers = {
  "GET /friends": (c) => listFriends(c),
  "POST /friends/invite": (c) => listFriends(c, { renew: true }),
  "DELETE /friends/{player}": (c, { params }) => removeFriend(c, params.player),
  "GET /friend-invites/{invite}": (c, { params }) => previewInvite(c, params.invite),
  "POST /friend-invites/{invite}": (c, { params }) => acceptInvite(c, params.invite),
} satisfies Partial<Handlers>;
