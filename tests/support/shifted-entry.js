/** The built Worker, unmodified, under a clock that a test can set and with deals that it knows. */
import worker, { Leaderboard as RealLeaderboard } from "./index.js";

export * from "./index.js";

let shift = 0;
const RealDate = Date;
globalThis.Date = class extends RealDate {
  constructor(...parts) {
    super(...(parts.length > 0 ? parts : [Date.now()]));
  }
  static now() {
    return RealDate.now() + shift;
  }
};

export class Leaderboard extends RealLeaderboard {
  constructor(ctx, env) {
    // Alarms run by the real clock.
    const setAlarm = ctx.storage.setAlarm.bind(ctx.storage);
    ctx.storage.setAlarm = (time) => setAlarm(time - shift);
    super(ctx, env);
  }

  async rig(daily) {
    this.ctx.storage.sql.exec("INSERT INTO deal (daily) VALUES (?)", JSON.stringify(daily));
    await this.dealt();
  }
}

export default {
  ...worker,
  async fetch(request, env, context) {
    if (new URL(request.url).pathname !== "/api/rig") return worker.fetch(request, env, context);
    const { time, daily } = await request.json();
    if (time) shift = time - RealDate.now();
    if (daily) await env.BOARDS.getByName(`${daily.game}/${daily.day}`).rig(daily);
    return new Response();
  },
};
