import { DurableObject } from "cloudflare:workers";
import { MOST_MEMBERS, type Week } from "@wordhand/engine/leagues";
import type { Env } from "../env.ts";
import { call, type Remote } from "../platform/call.ts";
import { firstJson, migrate } from "../platform/sql.ts";
import type { Roster } from "./roster.ts";
import * as rosters from "./roster.ts";

const SCHEMA = ["CREATE TABLE roster (id INTEGER PRIMARY KEY, roster TEXT NOT NULL);"];

/** The league's id must come from a player's memberships, or be known to have been founded. */
export function callLeague<T>(
  env: Env,
  id: string,
  request: (league: Remote<League>) => Promise<T>,
): Promise<T> {
  return call({ namespace: env.LEAGUES, name: id }, request);
}

/** One mini-league, and the judge of who is in it. It answers `null` to anyone who is not. */
export class League extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  found(founding: rosters.Founding): Roster {
    return this.#read() ?? this.#keep(rosters.founded(founding));
  }

  seenBy(player: string): Roster | null {
    const roster = this.#read();
    return roster && rosters.isMember(roster, player) ? roster : null;
  }

  behind(invite: string): Roster | null {
    const roster = this.#read();
    return roster?.invite === invite ? roster : null;
  }

  join(invite: string, player: string): Roster | "full" | null {
    const roster = this.behind(invite);
    if (!roster || rosters.isMember(roster, player)) return roster;
    if (roster.members.length >= MOST_MEMBERS) return "full";
    return this.#keep(rosters.withMember(roster, player));
  }

  amend(by: string, amendment: rosters.Amendment): Roster | "not-owner" | null {
    const roster = this.seenBy(by);
    if (!roster) return null;
    return roster.owner === by ? this.#keep(rosters.amended(roster, amendment)) : "not-owner";
  }

  /** Anyone may remove themselves. */
  remove(by: string, player: string): "removed" | "not-owner" | null {
    const roster = this.seenBy(by);
    if (!roster) return null;
    if (by !== player && by !== roster.owner) return "not-owner";
    const rest = rosters.withoutMember(roster, player);
    if (rest) this.#keep(rest);
    else this.#sql.exec("DELETE FROM roster");
    return "removed";
  }

  /** Whether the account is now a member. */
  mergeGuest(guest: string, account: string): boolean {
    const roster = this.#read();
    if (!roster) return false;
    return rosters.isMember(this.#keep(rosters.withGuestMerged(roster, guest, account)), account);
  }

  /** Records the winners of the weeks from `from`, unless another reader just has. */
  settle(from: Week, winners: string[][]): Roster | null {
    const roster = this.#read();
    if (!roster || rosters.firstUnsettled(roster) !== from) return roster;
    return this.#keep({ ...roster, winners: [...roster.winners, ...winners] });
  }

  #read(): Roster | null {
    return firstJson<Roster>(this.#sql, "SELECT roster FROM roster") ?? null;
  }

  #keep(roster: Roster): Roster {
    this.#sql.exec("INSERT OR REPLACE INTO roster VALUES (1, ?)", JSON.stringify(roster));
    return roster;
  }
}
