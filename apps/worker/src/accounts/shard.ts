import * as attempts from "../attempts/store.ts";
import type { GameDay } from "../deals/schema.ts";
import type { Moderated } from "../operator/schema.ts";
import type { Player } from "../players/schema.ts";
import * as players from "../players/store.ts";
import { forgetTies } from "../players/ties.ts";
import { ShardBase } from "../shards/shard-base.ts";
import * as credentials from "./credentials.ts";
import { type Dossier, dossierOf } from "./export.ts";
import * as identity from "./identity.ts";
import { countFailing } from "./jobs.ts";
import { type Frozen, freeze } from "./merge.ts";
import type { Passkeys } from "./schema.ts";
import * as secrets from "./secrets.ts";
import * as sessions from "./sessions.ts";

/** The layer of `PlayerShard` that knows who players are. */
export class AccountShard extends ShardBase {
  signUp(player: Player, token: ArrayBuffer): void {
    this.atomically(() => {
      players.add(this.sql, player);
      sessions.open(this.sql, player.id, { token });
    });
  }

  signOut(token: ArrayBuffer): void {
    sessions.close(this.sql, token);
  }

  signOutEverywhere(token: ArrayBuffer): boolean | null {
    return this.as(token, (_, row) => {
      sessions.closeAll(this.sql, row);
      return true;
    });
  }

  issueSecret(token: ArrayBuffer, secret: secrets.Secret): number | null {
    return this.as(token, (id) => {
      // A new recovery code must also end the time in which a spent one can be repeated.
      if (secret.kind === "recovery") secrets.revokeShortLived(this.sql, id);
      return secrets.issue(this.sql, id, secret);
    });
  }

  holderOf(secret: secrets.Secret): Player | null {
    const id = secrets.holder(this.sql, secret);
    return id ? players.byId(this.sql, id) : null;
  }

  enterBySecret(
    secret: secrets.Spending,
    entry: sessions.Entry,
    next?: secrets.Secret,
  ): Promise<Player | null> {
    const enter = (): Player | null => credentials.enterBySecret(this.sql, secret, entry, next);
    return this.afterJobs(this.atomically(enter));
  }

  issueChallenge(challenge: secrets.Secret): void {
    secrets.issue(this.sql, secrets.NOBODY, challenge);
  }

  spendChallenge(challenge: secrets.Spending): boolean {
    return secrets.spend(this.sql, challenge) === secrets.NOBODY;
  }

  passkeys(token: ArrayBuffer): (Passkeys & { player: Player }) | null {
    return this.as(token, (id, { name }) => {
      return { player: { id, name }, ...credentials.passkeysOf(this.sql, id) };
    });
  }

  addPasskey(
    token: ArrayBuffer,
    challenge: secrets.Spending,
    passkey: credentials.Passkey,
  ): Passkeys | "stale" | "full" | null {
    return this.as(token, (id) => credentials.addPasskey(this.sql, id, challenge, passkey));
  }

  removePasskey(token: ArrayBuffer, passkey: string): "removed" | "last" | null {
    return this.as(token, (id) => credentials.removePasskey(this.sql, id, passkey));
  }

  findPasskey(player: string, passkey: string): credentials.Passkey | undefined {
    return credentials.findPasskey(this.sql, player, passkey);
  }

  enterByPasskey(
    player: string,
    passkey: credentials.Passkey,
    entry: sessions.Entry,
  ): Promise<Player | null> {
    const enter = (): Player | null => credentials.enterByPasskey(this.sql, player, passkey, entry);
    return this.afterJobs(this.atomically(enter));
  }

  changeSelf(token: ArrayBuffer, to: Partial<identity.Identity>): Promise<Player | null> {
    return this.afterJobs(this.as(token, (id) => identity.change(this.sql, id, to)));
  }

  moderated(id: string): Moderated | players.Moved | null {
    return this.about(id, ({ name, hidden }) => ({ player: { id, name }, hidden: hidden === 1 }));
  }

  failingJobs(): number {
    return countFailing(this.sql);
  }

  async moderate(
    id: string,
    to: Partial<identity.Identity>,
  ): Promise<Player | players.Moved | null> {
    const changed = this.about(id, () => identity.change(this.sql, id, to));
    return players.isMoved(changed) ? changed : this.afterJobs(changed);
  }

  /** Gives a merged guest their account's identity. */
  async mirror(guest: string, to: identity.Identity): Promise<void> {
    await this.afterJobs(this.atomically(() => identity.change(this.sql, guest, to)));
  }

  dossier(token: ArrayBuffer): Dossier | null {
    return this.as(token, (_, row) => dossierOf(this.sql, row));
  }

  attemptPage(player: string, after?: GameDay): attempts.Row[] {
    return attempts.page(this.sql, player, after);
  }

  freeze(token: ArrayBuffer, account: string): Frozen | null {
    return this.atomically(() => freeze(this.sql, token, account));
  }

  forgetTies(guest: string): void {
    forgetTies(this.sql, guest);
  }
}
