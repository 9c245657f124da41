import { DurableObject } from "cloudflare:workers";
import type { Board, Day } from "@wordhand/engine";
import type { Ladder } from "@wordhand/engine/divisions";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import type { Scoring, Week } from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import * as pages from "../../platform/backup-pages.ts";
import { dropAbandonedSnapshots, dropSnapshots, snapshotsOf } from "../../platform/snapshots.ts";
import { migrate } from "../../platform/sql.ts";
import { type BoardId, closeOfBoard, weekBoard } from "../../rpc/board-kinds.ts";
import { callBoard, Unavailable } from "../../rpc/call.ts";
import type { MemberWeek } from "../../rpc/roster.ts";
import type {
  AccountExport,
  NewSession,
  Passkey,
  Proof,
  Secret,
  SecretUse,
  TokenHolder,
} from "../../rpc/shapes/accounts.ts";
import type {
  AttemptRow,
  AttemptWithPlayer,
  BegunGame,
  OwnDay,
  RecordOutcome,
  Sender,
  VerifiedAttempt,
} from "../../rpc/shapes/attempts.ts";
import type { Memberships } from "../../rpc/shapes/backups.ts";
import type { Entrant, GameDay } from "../../rpc/shapes/days.ts";
import type {
  ClosedPlay,
  MemberCard,
  ProfileWithConnections,
  ReactionChange,
} from "../../rpc/shapes/groups.ts";
import {
  type Connections,
  type Forwarding,
  type FriendList,
  type Identity,
  isMoved,
  type Moderated,
  type Moved,
  type Passkeys,
  type Player,
  type Profile,
  type Reserved,
  type Scorecard,
  type Span,
} from "../../rpc/shapes/players.ts";
import type { ArchiveDay, Stats, StoredCabinet, WordBook } from "../../rpc/shapes/progress.ts";
import type {
  CopiedGame,
  FoundPlayer,
  NearPerfect,
  PerfectScores,
} from "../../rpc/shapes/reports.ts";
import * as credentials from "./accounts/credentials.ts";
import * as players from "./accounts/players.ts";
import * as sessions from "./accounts/sessions.ts";
import * as clock from "./boards/clock.ts";
import * as midnight from "./boards/midnight.ts";
import * as scores from "./boards/scores.ts";
import * as identity from "./identity.ts";
import * as jobs from "./jobs.ts";
import * as merge from "./merge.ts";
import * as cards from "./people/cards.ts";
import * as connections from "./people/connections.ts";
import * as reactions from "./people/reactions.ts";
import * as attempts from "./play/attempts.ts";
import * as history from "./play/history.ts";
import * as trophies from "./play/trophies.ts";
import * as wordBook from "./play/word-book.ts";
import { exportOf } from "./player-data.ts";
import * as profile from "./profile.ts";
import { record, recordBegun } from "./record.ts";
import { SCHEMA } from "./schema.ts";
import * as backups from "./upkeep/backups.ts";
import { isFull } from "./upkeep/fullness.ts";
import * as suspects from "./upkeep/suspects.ts";

/**
 * The one source of truth for some players. A method that takes a token's hash answers `null` if it
 * is nobody's. One that takes a player's id answers `Moved` if they have been merged into another.
 */
export class PlayerShard extends DurableObject<Env> {
  #isClosed = backups.isClosed(this.ctx.storage);
  readonly #env: Env = { ...this.env, localShard: { id: this.ctx.id, object: this } };

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  // Signing up, in and out

  signUp(player: Player, token: ArrayBuffer): void {
    this.#atomically(() => {
      players.add(this.#sql, player);
      sessions.open(this.#sql, player.id, { token });
    });
  }

  signIn(proof: Proof, session: NewSession): Promise<Player | null> {
    return this.#afterJobs(this.#atomically(() => sessions.signIn(this.#sql, proof, session)));
  }

  signOut(token: ArrayBuffer, where: "here" | "everywhere"): true | null {
    return this.#withSession(token, () => {
      sessions.close(this.#sql, token, where);
      return true;
    });
  }

  tokenHolders(tokens: ArrayBuffer[]): (TokenHolder | null)[] {
    return tokens.map((token) => sessions.holderOf(this.#sql, token));
  }

  issueSecret(token: ArrayBuffer, secret: Secret): number | null {
    return this.#withSession(token, (id) => credentials.issue(this.#sql, id, secret));
  }

  linkHolder(hash: ArrayBuffer): Player | null {
    const id = credentials.holder(this.#sql, { kind: "device", hash });
    return id ? players.byId(this.#sql, id) : null;
  }

  saveRecoveryCode(token: ArrayBuffer, code: ArrayBuffer): boolean | null {
    return this.#withSession(token, (id) => credentials.saveCode(this.#sql, id, code));
  }

  issueChallenge(challenge: Secret): void {
    credentials.issue(this.#sql, credentials.NOBODY, challenge);
  }

  spendChallenge(challenge: SecretUse): boolean {
    return credentials.spend(this.#sql, challenge) === credentials.NOBODY;
  }

  passkeys(token: ArrayBuffer): (Passkeys & { player: Player }) | null {
    return this.#withSession(token, (id, { name }) => {
      return { player: { id, name }, ...credentials.passkeysOf(this.#sql, id) };
    });
  }

  addPasskey(token: ArrayBuffer, use: SecretUse, key: Passkey): Passkeys | "stale" | "full" | null {
    return this.#withSession(token, (id) => credentials.addPasskey(this.#sql, id, use, key));
  }

  removePasskey(token: ArrayBuffer, passkey: string): "removed" | "last" | null {
    return this.#withSession(token, (id) => credentials.removePasskey(this.#sql, id, passkey));
  }

  findPasskey(player: string, passkey: string): Passkey | undefined {
    return credentials.findPasskey(this.#sql, player, passkey);
  }

  // Who a player is, and merging

  profile(token: ArrayBuffer): Profile | null {
    return this.#withSession(token, (_, row) => profile.profileOf(this.#sql, row));
  }

  home(token: ArrayBuffer): ProfileWithConnections | null {
    return this.#withSession(token, (id, row) => ({
      profile: profile.profileOf(this.#sql, row),
      connections: connections.connectionsOf(this.#sql, id),
      hasInvite: connections.invitesOf(this.#sql, id).length > 0,
    }));
  }

  /** The shard's part of a player's data export. */
  accountExport(token: ArrayBuffer): AccountExport | null {
    return this.#withSession(token, (_, row) => exportOf(this.#sql, row));
  }

  changeSelf(token: ArrayBuffer, to: Partial<Identity>): Promise<Player | null> {
    return this.#afterJobs(this.#withSession(token, (id) => identity.change(this.#sql, id, to)));
  }

  /** Makes any change that the operator asks for, and says how the player then stands. */
  async moderate(id: string, to?: Partial<Identity>): Promise<Moderated | Moved | null> {
    const found = this.#atomically(() =>
      players.unlessMoved(this.#sql, id, ({ name, hidden }) => ({
        player: (to && identity.change(this.#sql, id, to)) ?? { id, name },
        hidden: Boolean(to?.hidden ?? hidden),
      })),
    );
    if (to && found && !isMoved(found)) await this.#afterJobs(found.player);
    return found;
  }

  /** Gives a merged guest their account's identity. */
  async mirror(guest: string, to: Identity): Promise<void> {
    await this.#afterJobs(this.#atomically(() => identity.change(this.#sql, guest, to)));
  }

  freeze(token: ArrayBuffer, account: string): merge.FrozenGuest | null {
    return this.#atomically(() => merge.freeze(this.#sql, token, account));
  }

  waitingMerges(token: ArrayBuffer): merge.WaitingMerges | null {
    return merge.waitingMerges(this.#sql, token);
  }

  // Attempts

  recordAttempt(sender: Sender, attempt: VerifiedAttempt): RecordOutcome | Forwarding | null {
    return this.#withSender(sender, (id) => record(this.#sql, id, attempt));
  }

  recordBegun(sender: Sender, begun: BegunGame): true | Forwarding | null {
    return this.#withSender(sender, (id) => recordBegun(this.#sql, id, begun));
  }

  ownDay(token: ArrayBuffer, on: GameDay): OwnDay | null {
    return this.#withSession(token, (id) => attempts.ownDay(this.#sql, id, on));
  }

  attemptPage(player: string, after?: GameDay): AttemptRow[] {
    return attempts.page(this.#sql, player, after);
  }

  countedAttempt(
    player: string,
    on: GameDay,
    which: Scoring["attempt"],
    score?: number,
  ): AttemptWithPlayer | null {
    return attempts.counted(this.#sql, player, on, { which, score });
  }

  shareAttempt(
    token: ArrayBuffer,
    attempt: GameDay & { id: string },
    freshId: string,
  ): { id?: string } | null {
    return this.#withSession(token, (player) =>
      attempts.linkTo(this.#sql, { ...attempt, player }, freshId),
    );
  }

  sharedAttempt(id: string): AttemptWithPlayer | null {
    return attempts.behindLink(this.#sql, id);
  }

  monthBests(token: ArrayBuffer, game: GameId, month: string): ArchiveDay[] | null {
    return this.#withSession(token, (id) => attempts.monthBests(this.#sql, id, game, month));
  }

  stats(token: ArrayBuffer, game: GameId): Stats | null {
    return this.#withSession(token, (id) => history.statsOf(this.#sql, id, game));
  }

  /** `perfect` has the perfect scores of days whose attempts could not be judged at the time. */
  cabinet(token: ArrayBuffer, perfect: Record<Day, number> = {}): StoredCabinet | null {
    return this.#withSession(token, (id) => trophies.open(this.#sql, id, perfect));
  }

  // The word book

  wordBook(token: ArrayBuffer): WordBook | null {
    return this.#withSession(token, (id) => wordBook.open(this.#sql, id));
  }

  /** Makes any change that is asked for, and says whether the word is then saved. */
  savedWord(token: ArrayBuffer, word: string, change?: "save" | "unsave"): boolean | null {
    return this.#withSession(token, (id) => wordBook.savedWord(this.#sql, id, word, change));
  }

  // Boards and divisions

  /** `closed` is by the clock that decides what is ranked here, so that part is final. */
  boardPart(board: BoardId): { part: Board; closed: boolean } {
    return {
      part: scores.part(this.#sql, board),
      closed: clock.confirmClose(this.#sql, closeOfBoard(board)),
    };
  }

  /** The caller on a board, with their friends' ids. */
  entrant(token: ArrayBuffer, board: BoardId): (Entrant & { friends: string[] }) | null {
    return this.#withSession(token, (id) => {
      const [own] = scores.entrants(this.#sql, [id], board);
      return own ? { ...own, friends: connections.friendsOf(this.#sql, id) } : null;
    });
  }

  entrants(ids: string[], board: BoardId): Entrant[] {
    return scores.entrants(this.#sql, ids, board);
  }

  rate(day: Day): Ladder | null {
    return this.#atomically(() => midnight.rate(this.#sql, day));
  }

  place(day: Day, ladder: Ladder): boolean {
    return this.#atomically(() => midnight.place(this.#sql, day, ladder));
  }

  // Friends and mini-leagues

  /** The ids of a player's friends and mini-leagues. */
  connections(token: ArrayBuffer): Connections | null {
    return this.#withSession(token, (id) => connections.connectionsOf(this.#sql, id));
  }

  forgetConnections(guest: string): void {
    connections.forgetConnections(this.#sql, guest);
  }

  scorecards(ids: string[], of?: Span): Scorecard[] {
    return cards.scorecards(this.#sql, ids, of);
  }

  memberCards(ids: string[], on: GameDay): MemberCard[] {
    return cards.memberCards(this.#sql, ids, on);
  }

  react(token: ArrayBuffer, change: ReactionChange): true | null {
    return this.#withSession(token, (id) => reactions.change(this.#sql, id, change));
  }

  forgetReactionsTo(player: string): void {
    reactions.forgetTarget(this.#sql, player);
  }

  openWeek(ids: string[], week: Week, asOf?: number): MemberWeek[] {
    return cards.openWeek(this.#sql, ids, week, asOf);
  }

  closedWeeks(ids: string[], weeks: [Week, Week]): ClosedPlay[] {
    if (!clock.confirmClose(this.#sql, closeOfBoard(weekBoard(weeks[1])))) {
      throw new Unavailable(`The week of ${weeks[1]} is still open here`);
    }
    return cards.closedWeeks(this.#sql, ids, weeks);
  }

  friendList(token: ArrayBuffer, invite: string, renew: boolean): FriendList | null {
    return this.#withSession(token, (id) => connections.friendList(this.#sql, id, invite, renew));
  }

  inviter(invite: string, key: string): Player | Moved | null {
    return connections.inviter(this.#sql, invite, key);
  }

  /** Says whether the player had room. The second side of a friendship is added whatever its `room`. */
  addFriend(player: string, friend: string, room: "needed" | "any"): boolean | Moved | null {
    return this.#withPlayer(player, () => connections.addFriend(this.#sql, player, friend, room));
  }

  /** A merged guest's `account` takes their place. */
  endFriendship(id: string, friend: string, account?: string): string | Moved | null {
    return this.#withPlayer(id, () => connections.endFriendship(this.#sql, id, friend, account));
  }

  wasFounded(league: string): boolean {
    return connections.wasFounded(this.#sql, league);
  }

  reserveLeague(token: ArrayBuffer, league: string, as: "founder" | "member"): Reserved | null {
    return this.#withSession(token, (id) => connections.reserveLeague(this.#sql, id, league, as));
  }

  dropMembership(player: string, league: string, ageMs: number): void {
    connections.dropMembership(this.#sql, player, league, ageMs);
  }

  // The operator's searches

  searchPlayers(text: string): FoundPlayer[] {
    return suspects.search(this.#sql, text);
  }

  suspects(perfect: PerfectScores): { nearPerfect: NearPerfect[]; copied: CopiedGame[] } {
    return {
      nearPerfect: GAME_IDS.flatMap((game) => suspects.nearPerfect(this.#sql, game, perfect[game])),
      copied: suspects.copiedGames(this.#sql),
    };
  }

  // Upkeep

  override alarm(): Promise<void> {
    return jobs.runDue(this.ctx.storage, this.#perform);
  }

  /** Restarts the alarm if it has stalled, and clears up after any backup that did. */
  async upkeep(): Promise<{ isFull: boolean }> {
    dropAbandonedSnapshots(this.#sql);
    // Cron asks within minutes of an upgrade, where a league may not for weeks.
    cards.crownsBegan(this.#sql);
    await jobs.setAlarm(this.ctx.storage);
    return { isFull: isFull(this.#sql) };
  }

  failingJobs(): number {
    return jobs.countFailing(this.#sql);
  }

  /** Stores as much as a few attempts would, which throws if the disk is full. Gives the shard's bytes. */
  tryWriting(): number {
    this.#sql.exec("INSERT OR REPLACE INTO write_check VALUES (1, randomblob(65536))");
    return this.#sql.databaseSize;
  }

  // Backup and restore

  foundedLeagues(after: string, most: number): string[] {
    return backups.foundedLeagues(this.#sql, after, most);
  }

  takeSnapshot(name: string, shard: number): void {
    backups.snapshotTogether(this.ctx, this.env, { name, shard });
  }

  hasSnapshot(name: string): boolean {
    return snapshotsOf(this.#sql).includes(name);
  }

  dropSnapshot(name: string): void {
    dropSnapshots(this.#sql, [name]);
  }

  readPage(start?: pages.PageStart, snapshot?: string): pages.PageReading {
    return pages.readPage(this.#sql, start, snapshot);
  }

  hasPlayersSince(time: number): boolean {
    return backups.hasPlayersSince(this.#sql, time);
  }

  close(): void {
    this.#isClosed ||= backups.keepClosed(this.ctx.storage, true);
  }

  loadPage(restore: string, page: pages.Page): void {
    this.close();
    pages.loadPage(this.ctx.storage, SCHEMA, restore, page);
  }

  reopen(restore: string): void {
    if (this.#isClosed) pages.emptyUnlessLoaded(this.ctx.storage, SCHEMA, restore);
    this.#isClosed = backups.keepClosed(this.ctx.storage, false);
  }

  memberships(ids: string[]): Memberships[] {
    return ids.map((id) => backups.membershipsOf(this.#sql, id));
  }

  /** A Worker that has yet to hear of a restore must not see half of it, or write into it. */
  get #sql(): SqlStorage {
    if (this.#isClosed) throw new Unavailable("A backup is being restored. Try again soon.");
    return this.ctx.storage.sql;
  }

  #atomically<T>(work: () => T): T {
    return this.ctx.storage.transactionSync(work);
  }

  /** Does a signed-in player's work in one transaction. */
  #withSession<T>(token: ArrayBuffer, work: (id: string, row: players.PlayerRow) => T): T | null {
    const row = sessions.playerOf(this.#sql, token);
    return row && !row.mergedInto && !row.deleted
      ? this.#atomically(() => work(row.id, row))
      : null;
  }

  /** The same for a player named by id. */
  #withPlayer<T>(id: string, work: (row: players.PlayerRow) => T): T | Moved | null {
    return this.#atomically(() => players.ifHere(this.#sql, id, work));
  }

  /** For play, which a merged guest's token can still send on to their account. */
  #withSender<T>(sender: Sender, work: (id: string) => T): T | Forwarding | null {
    const found = sessions.senderOf(this.#sql, sender);
    return found && !isMoved(found) ? this.#atomically(() => work(found.id)) : found;
  }

  /** Gives back a changed player once the jobs that the change left have been tried. */
  async #afterJobs(player: Player | null): Promise<Player | null> {
    if (player) await jobs.runFor(this.ctx.storage, player.id, this.#perform);
    return player;
  }

  readonly #perform = async (player: string, job: jobs.Job): Promise<void> => {
    if (job.kind === "forget")
      return callBoard(this.#env, job.board, (board) => board.forgetName(player));
    if (job.kind === "merge")
      await merge.mergeGuest(this.#env, this.ctx.storage, player, job.guest);
    await identity.propagateChange(this.#env, this.#sql, player);
  };
}
