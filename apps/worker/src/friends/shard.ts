import { AccountShard } from "../accounts/shard.ts";
import * as memberships from "../leagues/memberships.ts";
import { type Scorecard, type Spans, scorecards } from "../players/profile.ts";
import type { Player } from "../players/schema.ts";
import type { Moved } from "../players/store.ts";
import { type Ties, tiesOf } from "../players/ties.ts";
import * as friends from "./store.ts";

/** The layer of `PlayerShard` that knows players' friends and mini-leagues. */
export class SocialShard extends AccountShard {
  ties(token: ArrayBuffer): Ties | null {
    return this.as(token, (id) => tiesOf(this.sql, id));
  }

  scorecards(ids: string[], of?: Spans): Scorecard[] {
    return scorecards(this.sql, ids, of);
  }

  friendList(token: ArrayBuffer, freshInvite: string, renew: boolean): friends.FriendList | null {
    return this.as(token, (id) => friends.list(this.sql, id, freshInvite, renew));
  }

  inviter(invite: string, key: string): Player | Moved | null {
    return friends.inviter(this.sql, invite, key);
  }

  admitFriend(player: string, friend: string): boolean | Moved | null {
    return this.about(player, () => friends.admit(this.sql, player, friend));
  }

  addFriend(player: string, friend: string): Moved | null {
    return this.about(player, () => friends.add(this.sql, player, friend)) ?? null;
  }

  removeFriend(player: string, friend: string): boolean | Moved | null {
    return this.about(player, () => friends.remove(this.sql, player, friend));
  }

  replaceFriend(player: string, guest: string, account: string): string | Moved | null {
    return this.about(player, () => friends.replace(this.sql, player, guest, account));
  }

  foundLeague(token: ArrayBuffer, league: string): memberships.Reserved | null {
    return this.as(token, (id) => memberships.found(this.sql, id, league));
  }

  wasFounded(league: string): boolean {
    return memberships.wasFounded(this.sql, league);
  }

  reserveLeague(token: ArrayBuffer, league: string): memberships.Reserved | null {
    return this.as(token, (id) => memberships.reserve(this.sql, id, league));
  }

  dropMembership(player: string, league: string, ageMs: number): void {
    memberships.drop(this.sql, player, league, ageMs);
  }
}
