import { DurableObject } from "cloudflare:workers";
import { MOST_MEMBERS, type Week } from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import * as pages from "../../platform/backup-pages.ts";
import { firstJson, migrate } from "../../platform/sql.ts";
import { oneAtATime } from "../../platform/time.ts";
import {
  type Amendment,
  type Founding,
  isMember,
  isRemoved,
  type Roster,
  type RosterWithWeek,
} from "../../rpc/roster.ts";
import * as changes from "./changes.ts";
import * as weeks from "./weeks.ts";

const SCHEMA = [
  "CREATE TABLE roster (id INTEGER PRIMARY KEY, roster TEXT NOT NULL);",
  "CREATE TABLE weeks (week TEXT PRIMARY KEY, members TEXT NOT NULL);",
];

/**
 * One mini-league, and the judge of who is in it. It answers `null` to anyone who is not. Its members
 * change only once every week that has closed is stored, so no change can reach one of those.
 */
export class League extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;
  readonly #storeClosedWeeks = oneAtATime(() => this.#catchUp());

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  found(founding: Founding): Roster {
    return this.#read() ?? this.#keep(changes.founded(founding));
  }

  seenBy(player: string): Roster | null {
    const roster = this.#read();
    return roster && isMember(roster, player) ? roster : null;
  }

  async weekSeenBy(player: string, week: Week): Promise<RosterWithWeek | null> {
    await this.#storeClosedWeeks();
    const roster = this.seenBy(player);
    return roster && { roster, closed: weeks.find(this.#sql, week) };
  }

  behind(invite: string): Roster | null {
    const roster = this.#read();
    return roster?.invite === invite ? roster : null;
  }

  /** A newcomer is in no earlier week, so this need not wait for those to be stored. */
  async join(
    invite: string,
    player: string,
    aliases: string[] = [],
  ): Promise<Roster | "full" | "removed" | null> {
    const before = this.behind(invite);
    if (before && !isMember(before, player)) await this.#noteGoalsMet();
    const roster = this.behind(invite);
    if (!roster || isMember(roster, player)) return roster;
    if (isRemoved(roster, [player, ...aliases])) return "removed";
    if (roster.members.length >= MOST_MEMBERS) return "full";
    return this.#keep(changes.withMember(roster, player));
  }

  amend(by: string, amendment: Amendment): Roster | "not-owner" | null {
    return this.#asOwner(by, (roster) => changes.amended(roster, amendment));
  }

  /** Anyone may remove themselves. Whoever the owner removes stays out until they are let back. */
  async remove(by: string, player: string): Promise<"removed" | "not-owner" | null> {
    await this.#noteGoalsMet();
    await this.#storeClosedWeeks();
    const roster = this.seenBy(by);
    if (!roster) return null;
    if (by !== player && by !== roster.owner) return "not-owner";
    if (!isMember(roster, player)) return "removed";
    const rest = changes.withoutMember(roster, player);
    if (rest) this.#keep(changes.withRemoved(rest, player, by !== player));
    else this.#sql.exec("DELETE FROM roster; DELETE FROM weeks");
    return "removed";
  }

  letBack(by: string, player: string): Roster | "not-owner" | null {
    return this.#asOwner(by, (roster) => changes.withRemoved(roster, player, false));
  }

  /** Whether the account is now a member. It has already taken in the play of a guest frozen at `frozenAt`. */
  async mergeGuest(guest: string, account: string, frozenAt?: number): Promise<boolean> {
    if (this.seenBy(account)) await this.#noteGoalsMet(frozenAt);
    await this.#storeClosedWeeks();
    const roster = this.#read();
    if (!roster) return false;
    return isMember(this.#keep(changes.withGuestMerged(roster, guest, account)), account);
  }

  readPage(start?: pages.PageStart): pages.PageReading {
    return pages.readPage(this.#sql, start);
  }

  loadPage(restore: string, page: pages.Page): void {
    pages.loadPage(this.ctx.storage, SCHEMA, restore, page);
  }

  members(): string[] {
    return this.#read()?.members.map(({ player }) => player) ?? [];
  }

  #asOwner(by: string, change: (roster: Roster) => Roster): Roster | "not-owner" | null {
    const roster = this.seenBy(by);
    return roster && (roster.owner === by ? this.#keep(change(roster)) : "not-owner");
  }

  /** A goal that was met stays met, so the crowns are counted before the members change. */
  async #noteGoalsMet(asOf?: number): Promise<void> {
    const before = this.#read();
    const met = before ? await weeks.newlyMet(this.env, before, asOf) : [];
    const roster = this.#read();
    if (roster && met.length > 0) this.#keep(met.reduce(changes.withGoalMet, roster));
  }

  async #catchUp(): Promise<void> {
    for (let roster = this.#read(); roster; roster = this.#read()) {
      const reopened = weeks.reopenEarly(this.#sql);
      if (reopened > 0) this.#keep({ ...roster, winners: roster.winners.slice(0, -reopened) });
      const due = weeks.dueToStore(this.#sql, roster);
      if (due.length === 0) return;
      const played = await weeks.readPlay(this.env, roster, due);
      // Someone may have joined, or renamed the league, in the meantime.
      this.#keep(weeks.store(this.#sql, this.#read() ?? roster, due, played));
    }
  }

  #read(): Roster | null {
    return firstJson<Roster>(this.#sql, "SELECT roster FROM roster") ?? null;
  }

  #keep(roster: Roster): Roster {
    this.#sql.exec("INSERT OR REPLACE INTO roster VALUES (1, ?)", JSON.stringify(roster));
    return roster;
  }
}
