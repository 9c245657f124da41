/**
 * Merging a guest into an account. The guest's shard freezes them, and the account's copies from
 * it. The guest's own rows stay, since closed boards and share links lead to them.
 */

import type { Env } from "../../env.ts";
import { callLeague } from "../../rpc/call.ts";
import type { GuestToken } from "../../rpc/shapes/accounts.ts";
import { attemptPages } from "../../rpc/shapes/attempts.ts";
import type { Connections } from "../../rpc/shapes/players.ts";
import { callShard, followMerges } from "../../rpc/shards.ts";
import { accountOf, revokeShortLived } from "./accounts/credentials.ts";
import * as players from "./accounts/players.ts";
import * as sessions from "./accounts/sessions.ts";
import * as clock from "./boards/clock.ts";
import * as scores from "./boards/scores.ts";
import * as identity from "./identity.ts";
import { guestsAwaited } from "./jobs.ts";
import * as connections from "./people/connections.ts";
import { type Belongings, giveTo, takeFrom } from "./player-data.ts";
import { adopt } from "./record.ts";

/** All that a guest brings, but for their attempts. */
export interface FrozenGuest extends Connections {
  frozenAt: number;
  hidden: number;
  belongings: Belongings;
}

/** In the guest's shard. `null` unless the token is a guest's who can go to this account. */
export function freeze(sql: SqlStorage, token: ArrayBuffer, account: string): FrozenGuest | null {
  const guest = sessions.playerOf(sql, token);
  if (!guest || guest.id === account || accountOf(sql, guest.id)) return null;
  const { id, hidden, mergedInto } = guest;
  if (mergedInto ? mergedInto !== account : guest.deleted) return null;
  // Waiting keeps what is on its way to the guest from being left behind.
  if (guestsAwaited(sql, id).length > 0)
    throw new Error("The guest is still taking in another guest");
  const frozenAt = guest.mergedAt ?? clock.now(sql);
  if (!mergedInto) {
    players.update(sql, { ...guest, mergedInto: account, mergedAt: frozenAt });
    scores.withdraw(sql, id, frozenAt);
    revokeShortLived(sql, id);
  }
  return { ...connections.connectionsOf(sql, id), frozenAt, hidden, belongings: takeFrom(sql, id) };
}

/** A guest who cannot be frozen until they have taken in some guests of their own. */
export interface WaitingMerges {
  player: string;
  guests: GuestToken[];
}

/** In the guest's shard. */
export function waitingMerges(sql: SqlStorage, token: ArrayBuffer): WaitingMerges | null {
  const guest = sessions.playerOf(sql, token);
  if (!guest || accountOf(sql, guest.id)) return null;
  return { player: guest.id, guests: guestsAwaited(sql, guest.id) };
}

/**
 * Guests who sign in to each other at once would each wait for the next, for ever. This says whether
 * the account has the lowest id in such a ring, so that exactly one of them gives way.
 */
async function mustGiveWay(
  env: Env,
  account: string,
  guest: GuestToken,
  seen: string[] = [],
): Promise<boolean> {
  const next = await callShard(env, guest.shard, (stub) => stub.waitingMerges(hashIn(guest)));
  if (!next || next.player < account || seen.includes(next.player)) return false;
  if (next.player === account) return true;
  const onward = next.guests.map((each) => mustGiveWay(env, account, each, [...seen, next.player]));
  return (await Promise.all(onward)).includes(true);
}

function hashIn({ hash }: GuestToken): ArrayBuffer {
  return Uint8Array.from(hash).buffer;
}

async function freezeGuest(
  env: Env,
  account: string,
  guest: GuestToken,
): Promise<FrozenGuest | null> {
  try {
    return await callShard(env, guest.shard, async (stub) => stub.freeze(hashIn(guest), account));
  } catch (error) {
    if (await mustGiveWay(env, account, guest)) return null;
    throw error;
  }
}

/** A merge may pass the limits on friends and mini-leagues, so that none is lost. */
async function takeConnections(
  env: Env,
  sql: SqlStorage,
  account: string,
  guest: FrozenGuest,
): Promise<void> {
  await Promise.all([
    ...guest.friends.map(async (id) => {
      const friend = await followMerges<string>(env, id, (shard, player) =>
        shard.endFriendship(player, guest.player, account),
      );
      if (friend) connections.addFriend(sql, account, friend);
    }),
    ...guest.leagues.map(async (id) => {
      const joined = await callLeague(env, id, (league) =>
        league.mergeGuest(guest.player, account, guest.frozenAt),
      );
      if (joined) connections.addMembership(sql, account, id);
    }),
  ]);
}

/** In the account's shard. */
export async function mergeGuest(
  env: Env,
  storage: DurableObjectStorage,
  account: string,
  token: GuestToken,
): Promise<void> {
  const { sql } = storage;
  const { shard } = token;
  const guest = await freezeGuest(env, account, token);
  if (!guest) return;
  // The account may be deleted at any `await`. Its deletion then reaches the guest as an alias.
  const unlessDeleted = (work: () => void): void => {
    storage.transactionSync(() => players.ifHere(sql, account, work));
  };

  if (!players.aliasesOf(sql, account).includes(guest.player)) {
    for (const id of [guest.player, ...guest.aliases]) players.addAlias(sql, account, id);
    unlessDeleted(() => {
      giveTo(sql, account, "first", guest);
      if (guest.hidden) identity.change(sql, account, { hidden: guest.hidden });
    });
  }
  const attempts = attemptPages((after) =>
    callShard(env, shard, (s) => s.attemptPage(guest.player, after)),
  );
  for await (const rows of attempts) {
    unlessDeleted(() => {
      for (const row of rows) adopt(sql, account, row, guest.frozenAt);
    });
  }
  unlessDeleted(() => giveTo(sql, account, "last", guest));
  await takeConnections(env, sql, account, guest);
  await callShard(env, shard, (stub) => stub.forgetConnections(guest.player));
}
