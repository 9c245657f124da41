/** The built Worker, unmodified, under a clock that a test can set and with deals that it knows. */
import { env } from "cloudflare:workers";
import * as real from "./index.js";

export * from "./index.js";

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

export class Leaderboard extends withShiftedAlarms(real.Leaderboard) {
  async rig(daily, targets = {}) {
    const { sql } = this.ctx.storage;
    sql.exec("INSERT INTO deal (daily) VALUES (?)", JSON.stringify(daily));
    for (const target of Object.entries(targets)) {
      sql.exec("INSERT INTO targets (name, score) VALUES (?, ?)", ...target);
    }
    await this.dealt();
  }
}

export default {
  /** The run at start-up only fixes the launch day. The rest would solve days that no test plays. */
  async scheduled(...args) {
    await (isRigged
      ? real.default.scheduled(...args)
      : env.DIRECTORY.getByName("directory").list());
  },
  async fetch(request, _, context) {
    const isRigging = new URL(request.url).pathname === "/api/rig";
    if (!isRigging) return real.default.fetch(request, env, context);
    const { time, daily, targets } = await request.json();
    isRigged = true;
    if (time) shift = time - RealDate.now();
    if (daily) await env.BOARDS.getByName(`${daily.game}/${daily.day}`).rig(daily, targets);
    return new Response();
  },
};
