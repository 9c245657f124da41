/**
 * A friendship changes on the other player's side first and the caller's last, so one that is
 * interrupted still looks unfinished to the caller, and repeating it finishes it.
 */
import { MOST_FRIENDS } from "@wordhand/engine/leagues";
import type { Circle } from "../boards/circle.ts";
import type { Env } from "../env.ts";
import { Problem } from "../http/problem.ts";
import { type RouteContext, siteUrl } from "../http/routes.ts";
import { findPlayers, following } from "../players/find.ts";
import type { Player } from "../players/schema.ts";
import { asCaller, callerTies, callerToken, withToken } from "../players/session.ts";
import { newKey } from "../shards/keys.ts";
import type { FriendInvite, Friends } from "./schema.ts";
import { hasRoom } from "./store.ts";

function deadInvite(): Problem {
  return new Problem("not-found", "This invite no longer works. Ask your friend for a new link.");
}

async function requireInviter(env: Env, invite: string): Promise<Player> {
  const inviter = await following<Player>(env, invite, (shard, key) => shard.inviter(invite, key));
  if (!inviter) throw deadInvite();
  return inviter;
}

export async function listFriends(c: RouteContext, { renew = false } = {}): Promise<Friends> {
  const { friends, invite } = await asCaller(c, (shard, token, home) =>
    shard.friendList(token, newKey(home.number, "id"), renew),
  );
  return { friends: await findPlayers(c.env, friends), inviteUrl: siteUrl(c, `/friend/${invite}`) };
}

export async function friendCircle(c: RouteContext): Promise<Circle> {
  const { player, friends } = await callerTies(c);
  return { caller: player, players: [player, ...friends], which: "best" };
}

export async function previewInvite(c: RouteContext, invite: string): Promise<FriendInvite> {
  const player = await requireInviter(c.env, invite);
  const ties = await withToken(c, callerToken(c), (shard, token) => shard.ties(token));
  if (ties?.player === player.id) return { player, relation: "self" };
  return { player, relation: ties?.friends.includes(player.id) ? "friend" : "none" };
}

export async function acceptInvite(c: RouteContext, invite: string): Promise<FriendInvite> {
  const ties = await callerTies(c);
  const player = await requireInviter(c.env, invite);
  if (player.id === ties.player) {
    throw new Problem("own-invite", "This is your own invite. Send it to a friend.");
  }
  const most = `${MOST_FRIENDS} friends, which is the most that anyone can have.`;
  if (!hasRoom(ties.friends, player.id)) throw new Problem("limit-reached", `You have ${most}`);
  const admitted = await following<boolean>(c.env, player.id, (shard, id) =>
    shard.admitFriend(id, ties.player),
  );
  if (admitted === null) throw deadInvite();
  if (!admitted) throw new Problem("limit-reached", `That player has ${most}`);
  await following(c.env, ties.player, (shard, id) => shard.addFriend(id, player.id));
  return { player, relation: "friend" };
}

/** Takes `friend` off one player's list. */
export async function unfriend(env: Env, player: string, friend: string): Promise<void> {
  await following(env, player, (shard, id) => shard.removeFriend(id, friend));
}

export async function removeFriend(c: RouteContext, friend: string): Promise<void> {
  const { player } = await callerTies(c);
  await unfriend(c.env, friend, player);
  await unfriend(c.env, player, friend);
}
