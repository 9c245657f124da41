import { DurableObject } from "cloudflare:workers";
import { addWeeks, MOST_MEMBERS, type Week } from "@wordhand/engine/leagues";
import type { Env } from "../env.ts";
import { firstJson, migrate } from "../platform/sql.ts";
import {
  type Amendment,
  type Founding,
  firstUnsettled,
  isMember,
  type Roster,
  thisWeek,
} from "../rpc/roster.ts";

const SCHEMA = ["CREATE TABLE roster (id INTEGER PRIMARY KEY, roster TEXT NOT NULL);"];

/** One mini-league, and the judge of who is in it. It answers `null` to anyone who is not. */
export class League extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  found(founding: Founding): Roster {
    return this.#read() ?? this.#keep(founded(founding));
  }

  seenBy(player: string): Roster | null {
    const roster = this.#read();
    return roster && isMember(roster, player) ? roster : null;
  }

  behind(invite: string): Roster | null {
    const roster = this.#read();
    return roster?.invite === invite ? roster : null;
  }

  join(invite: string, player: string): Roster | "full" | null {
    const roster = this.behind(invite);
    if (!roster || isMember(roster, player)) return roster;
    if (roster.members.length >= MOST_MEMBERS) return "full";
    return this.#keep(withMember(roster, player));
  }

  amend(by: string, amendment: Amendment): Roster | "not-owner" | null {
    const roster = this.seenBy(by);
    if (!roster) return null;
    return roster.owner === by ? this.#keep(amended(roster, amendment)) : "not-owner";
  }

  /** Anyone may remove themselves. */
  remove(by: string, player: string): "removed" | "not-owner" | null {
    const roster = this.seenBy(by);
    if (!roster) return null;
    if (by !== player && by !== roster.owner) return "not-owner";
    const rest = withoutMember(roster, player);
    if (rest) this.#keep(rest);
    else this.#sql.exec("DELETE FROM roster");
    return "removed";
  }

  /** Whether the account is now a member. */
  mergeGuest(guest: string, account: string): boolean {
    const roster = this.#read();
    if (!roster) return false;
    return isMember(this.#keep(withGuestMerged(roster, guest, account)), account);
  }

  /** Records the winners of the weeks from `from`, unless another reader just has. */
  settle(from: Week, winners: string[][]): Roster | null {
    const roster = this.#read();
    if (!roster || firstUnsettled(roster) !== from) return roster;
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

function founded({ scoring, ...fields }: Founding): Roster {
  const since = thisWeek();
  const members = [{ player: fields.owner, since }];
  return { ...fields, firstWeek: since, members, scorings: [{ since, scoring }], winners: [] };
}

function amended(roster: Roster, { scoring, ...fields }: Amendment): Roster {
  const since = addWeeks(thisWeek(), 1);
  const scorings = scoring
    ? [...roster.scorings.filter((choice) => choice.since < since), { since, scoring }]
    : roster.scorings;
  const { name = roster.name, invite = roster.invite } = fields;
  return { ...roster, name, invite, scorings };
}

function withMember(roster: Roster, player: string): Roster {
  return { ...roster, members: [...roster.members, { player, since: thisWeek() }] };
}

/** Ownership passes to the member of longest standing. The last to leave ends the league. */
function withoutMember(roster: Roster, player: string): Roster | null {
  const members = roster.members.filter((member) => member.player !== player);
  if (!members[0]) return null;
  return { ...roster, members, owner: roster.owner === player ? members[0].player : roster.owner };
}

/** An account takes a guest's place, wins and ownership. If both belong, the earlier place stands. */
function withGuestMerged(roster: Roster, guest: string, account: string): Roster {
  const renamed = (player: string): string => (player === guest ? account : player);
  return {
    ...roster,
    owner: renamed(roster.owner),
    members: roster.members
      .map(({ player, since }) => ({ player: renamed(player), since }))
      .filter(({ player }, index, all) => all.findIndex((m) => m.player === player) === index),
    winners: roster.winners.map((week) => [...new Set(week.map(renamed))]),
  };
}
