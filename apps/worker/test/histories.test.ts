/** Random histories on several shards, after each of which the books must balance. */
import { runInDurableObject } from "cloudflare:test";
import { addDays, dayAt, isClosed, seededRandom } from "@wordhand/engine";
import { isWeekClosed, weekOf } from "@wordhand/engine/leagues";
import { expect, test, vi } from "vitest";
import {
  as,
  befriend,
  dealKnownCards,
  finishJobs,
  foundLeague,
  GAME,
  giveUp,
  join,
  lastPart,
  read,
  shardObject,
  signUp,
  submit,
} from "./play.ts";
import { OPERATOR, passSeconds, setClock } from "./world.ts";

const CONTINENTS = ["EU", "NA", "AS"];
const SHARDS = [1, 2, 3];
const STEPS = 36;
/** A Saturday, so that a week closes in the course of most histories. */
const START = "2090-03-18";

const today = () => dayAt(Date.now());
const linkOf = async (device) =>
  lastPart((await as(device, "POST", "/me/device-link")).body.url ?? "");
const scoresOf = ({ entries }) =>
  Object.fromEntries(entries.map(({ player, score }) => [player.id, score]));

/** Signs a device in by a link, after which it plays as that player. */
async function redeem(device, code) {
  const { status, body } = await as(device, "POST", "/sessions/device", { code });
  if (status === 201) Object.assign(device, body);
}

class History {
  devices = [];
  days = [];
  hidden = new Set();
  /** What each closed board or table showed when it was first seen closed. */
  closed = new Map();

  constructor(seed) {
    this.random = seededRandom(seed);
  }

  pick = (list) => list[Math.floor(this.random() * list.length)];
  someone = () => this.pick(this.devices);

  async start() {
    setClock(`${START}T12:00Z`);
    await this.deal();
    for (const continent of [...CONTINENTS, ...CONTINENTS])
      this.devices.push(await signUp(continent));
    this.owner = await signUp();
    this.league = await foundLeague(this.owner, ...this.devices.slice(0, 4));
  }

  async deal() {
    if (this.days.includes(today())) return;
    this.days.push(today());
    await dealKnownCards(today());
  }

  play = () =>
    submit(this.someone(), this.pick(Object.values(GAME)), { day: this.pick(this.days.slice(-2)) });

  actions = [
    ...Array(5).fill(this.play),
    ...Array(2).fill(() => giveUp(this.someone(), { day: this.pick(this.days.slice(-2)) })),
    async () => this.devices.push(await signUp(this.pick(CONTINENTS))),
    async () => redeem(this.someone(), await linkOf(this.someone())),
    () => this.signInAtOnce(),
    () => join(this.someone(), this.league),
    () => befriend(this.someone(), this.someone()).catch(() => {}),
    () => this.leave(this.someone()),
    () => this.hide(this.someone(), this.random() < 0.6),
    () => this.random() < 0.4 && as(this.someone(), "DELETE", "/me"),
    ...Array(3).fill(() => this.moveClock()),
  ];

  /** Two or three devices each redeem the next one's link at the same moment. */
  async signInAtOnce() {
    const ring = [...new Set([this.someone(), this.someone(), this.someone()])];
    const codes = await Promise.all(ring.map(linkOf));
    await Promise.all(ring.map((device, index) => redeem(device, codes.at(index - 1))));
  }

  leave(device) {
    const by = this.random() < 0.5 ? device : this.owner;
    return as(by, "DELETE", `/leagues/${this.league.id}/members/${device.player.id}`);
  }

  hide({ player }, hidden) {
    this.hidden.add(player.id);
    return as(OPERATOR, "PUT", "/operator/hidden", { players: [player.id], hidden });
  }

  /** Mostly forwards, often to the hour around a close, and sometimes back across it. */
  async moveClock() {
    const around = (time) => setClock(`${addDays(today(), 1)}T${time}Z`);
    this.pick([
      () => passSeconds(6 * 3600),
      () => around("00:30"),
      () => around("01:10"),
      () => passSeconds(-20 * 60),
    ])();
    await this.deal();
    if (this.random() < 0.6) await this.checkClosed();
  }

  async closeWeek() {
    setClock(`${addDays(weekOf(today()), 7)}T01:30Z`);
    await this.deal();
    await this.checkClosed();
  }

  async showEveryone() {
    for (const id of this.hidden)
      await as(OPERATOR, "PUT", "/operator/hidden", { players: [id], hidden: false });
    await finishJobs(SHARDS);
    this.hidden.clear();
  }

  /** Hiding may change who is seen on a closed board, so boards are compared with everyone shown. */
  async checkClosed() {
    await this.showEveryone();
    passSeconds(10);
    const weeks = [...new Set(this.days.map(weekOf))].filter((week) =>
      isWeekClosed(week, Date.now()),
    );
    const boards = [
      ...this.days
        .filter((day) => isClosed(day, Date.now()))
        .flatMap((day) => [`/daily/decks/${day}/leaderboard`, `/daily/decks/${day}/first-tries`]),
      ...weeks.map((week) => `/weeks/${week}/leaderboard`),
    ];
    for (const path of boards) this.expectUnchanged(path, scoresOf(await read({}, path)));
    for (const week of weeks) {
      const { rows, winners } = await read(this.owner, `/leagues/${this.league.id}/weeks/${week}`);
      const table = Object.fromEntries(
        rows.map(({ player, rank, days }) => [player.id, [rank, days]]),
      );
      this.expectUnchanged(week, [table, winners.map(({ id }) => id).sort()]);
    }
  }

  expectUnchanged(name, seen) {
    if (!this.closed.has(name)) this.closed.set(name, seen);
    expect(seen, name).toEqual(this.closed.get(name));
  }
}

async function queryShards(query, ...values) {
  const ask = (number) =>
    runInDurableObject(shardObject(number), (_, { storage }) =>
      storage.sql.exec(query, ...values).toArray(),
    );
  return (await Promise.all(SHARDS.map(ask))).flat();
}

/** Each visible player's sum of day scores, from the attempts alone. */
async function recount(from, to) {
  const rows = await queryShards(
    `SELECT player, sum(best) AS score FROM (
       SELECT player, max(score) AS best FROM attempts JOIN players ON players.id = player
       WHERE ranked AND day BETWEEN ? AND ? AND NOT hidden AND merged_into IS NULL GROUP BY player, day
     ) GROUP BY player`,
    ...[from, to],
  );
  return Object.fromEntries(rows.map(({ player, score }) => [player, score]));
}

async function recountFirstTries(day) {
  const rows = await queryShards(
    `SELECT player, score FROM (
       SELECT player, score, min(received_at * 100 + number) / 100 AS at
       FROM attempts JOIN players ON players.id = player
       WHERE ranked AND day = ?1 AND NOT hidden AND merged_into IS NULL GROUP BY player
     ) AS earliest WHERE NOT EXISTS (
       SELECT 1 FROM begun_games WHERE player = earliest.player AND day = ?1 AND received_at <= at
     )`,
    day,
  );
  return Object.fromEntries(rows.map(({ player, score }) => [player, score]));
}

function expectOwnCount({ entries, groups, players, histogram }) {
  const counts = Map.groupBy(entries, ({ score }) => score);
  expect(histogram).toEqual([...counts].map(([score, tied]) => [score, tied.length]));
  expect(players).toBe(entries.length);
  expect(groups.map(({ named }) => named)).toEqual(
    [...counts.values()].map((tied) => tied.slice(0, 3).map(({ player }) => player)),
  );
}

test.each([1, 2, 3, 4])(
  "history %i leaves no job, boards that equal a recount, and closed days and weeks as they closed",
  async (seed) => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const history = new History(seed);
    await history.start();
    for (let step = 0; step < STEPS; step++) await history.pick(history.actions)();
    await finishJobs(SHARDS);
    await history.deal();

    passSeconds(10);
    const [day, week] = [today(), weekOf(today())];
    for (const each of history.days)
      expectOwnCount(await read({}, `/daily/decks/${each}/leaderboard`));
    expect(scoresOf(await read({}, `/daily/decks/${day}/leaderboard`))).toEqual(
      await recount(day, day),
    );
    const firstTries = await read({}, `/daily/decks/${day}/first-tries`);
    expectOwnCount(firstTries);
    expect(scoresOf(firstTries)).toEqual(await recountFirstTries(day));
    const weekBoard = await read({}, `/weeks/${week}/leaderboard`);
    expectOwnCount(weekBoard);
    expect(scoresOf(weekBoard)).toEqual(await recount(week, day));
    await history.checkClosed();

    await history.closeWeek();
    for (let step = 0; step < STEPS / 3; step++) await history.pick(history.actions)();
    await history.checkClosed();
    expect(history.closed.has(weekOf(START))).toBe(true);
  },
);
