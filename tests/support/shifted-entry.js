/** The built Worker, unmodified, under a clock that a test can set and with deals that it knows. */
import { env } from "cloudflare:workers";
import * as real from "./index.js";

export * from "./index.js";

const CLOSES_AFTER_MS = 25 * 3_600_000;

let shift = Number(env.CLOCK_SHIFT);
let isRigged = false;
const RealDate = Date;
globalThis.Date = class extends RealDate {
  constructor(...parts) {
    super(...(parts.length > 0 ? parts : [Date.now()]));
  }
  static now() {
    return RealDate.now() + shift;
  }
};

/** Alarms ring by the real clock. */
const withShiftedAlarms = (Base) =>
  class extends Base {
    constructor(ctx, env) {
      const setAlarm = ctx.storage.setAlarm.bind(ctx.storage);
      ctx.storage.setAlarm = (time) => setAlarm(time - shift);
      super(ctx, env);
    }
  };

export const PlayerShard = withShiftedAlarms(real.PlayerShard);
export const Ladder = withShiftedAlarms(real.Ladder);
export const RoomCodes = withShiftedAlarms(real.RoomCodes);

/** Heartbeats are stamped by the real clock too. */
export class Room extends withShiftedAlarms(real.Room) {
  constructor(ctx, env) {
    const stampOf = ctx.getWebSocketAutoResponseTimestamp.bind(ctx);
    ctx.getWebSocketAutoResponseTimestamp = (socket) => {
      const stamp = stampOf(socket);
      return stamp && new Date(stamp.getTime() + shift);
    };
    super(ctx, env);
  }
}

export class Leaderboard extends withShiftedAlarms(real.Leaderboard) {
  deal(on) {
    this.#dealSpare(on);
    return super.deal(on);
  }

  prepare(on) {
    this.#dealSpare(on);
    return super.prepare(on);
  }

  async rig(on, cards) {
    if (cards) this.#fix(on, cards);
    await super.deal(on);
  }

  /** Drawing and solving a deal takes seconds, so it happens only where a test asks for it. */
  #dealSpare(on) {
    const isDealt = this.ctx.storage.sql.exec("SELECT 1 FROM deal").toArray().length > 0;
    if (!isDealt) this.#fix(on, JSON.parse(env.SPARE_DEALS)[on.game]);
  }

  #fix({ game, day }, { deal, targets, dictionary = "en-GB-1" }) {
    const { sql } = this.ctx.storage;
    const closesAt = new Date(Date.parse(day) + CLOSES_AFTER_MS).toISOString();
    const daily = { game, day, dictionary, deal, closesAt };
    sql.exec("INSERT INTO deal (daily) VALUES (?)", JSON.stringify(daily));
    for (const target of Object.entries(targets)) {
      sql.exec("INSERT INTO targets (name, score) VALUES (?, ?)", ...target);
    }
  }
}

export default {
  /** The run at start-up only fixes the launch day. The rest would deal days that a test may want. */
  async scheduled(...args) {
    await (isRigged
      ? real.default.scheduled(...args)
      : env.DIRECTORY.getByName("directory").list());
  },
  async fetch(request, _, context) {
    const isRigging = new URL(request.url).pathname === "/api/rig";
    if (!isRigging) return real.default.fetch(request, env, context);
    const { time, on, cards, closeShards } = await request.json();
    isRigged = true;
    if (time) shift = time - RealDate.now();
    if (on) await env.BOARDS.getByName(`${on.game}/${on.day}`).rig(on, cards);
    if (closeShards) {
      const directory = env.DIRECTORY.getByName("directory");
      for (const { number } of (await directory.list()).shards)
        await directory.closeToSignUps(number);
    }
    return new Response();
  },
};
