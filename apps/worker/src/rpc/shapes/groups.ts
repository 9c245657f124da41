/** What a shard says about a player to their friends and fellow members, and what they say back. */

import type { Reaction } from "@wordhand/engine";
import type { MemberWeek } from "../roster.ts";
import type { GameDay } from "./days.ts";
import type { Connections, Profile, Scorecard } from "./players.ts";

export type GivenReaction = GameDay & { target: string; reaction: Reaction };

export interface ReactionChange extends GameDay {
  target: string;
  /** The ids that the target had as a guest. */
  aliases: string[];
  /** Null takes it back. */
  reaction: Reaction | null;
}

/** A player's play in the week of a day, and the reactions that they gave on that day. */
export interface MemberCard extends Scorecard {
  aliases: string[];
  given: GivenReaction[];
}

/** Some closed weeks of a player's, for a mini-league to store. */
export interface ClosedPlay extends MemberWeek {
  /** When their shard first had crowns. A week that closed before that has none. */
  crownsFrom: number;
}

export interface ProfileWithConnections {
  profile: Profile;
  connections: Connections;
  /** Whether they have a link by which a first friend could arrive. */
  hasInvite: boolean;
}
