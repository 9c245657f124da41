/** The built Worker, unmodified, beside a second entry point that seeds it and meters it. */
import { WorkerEntrypoint } from "cloudflare:workers";
import { playersIn } from "@wordhand/engine";
import {
  Leaderboard as RealLeaderboard,
  Room as RealRoom,
  PlayerShard as RealShard,
} from "./index.js";
import { startMeter, stopMeter } from "./meter.ts";
import { seed } from "./seed.ts";

export * from "./index.js";
export { default } from "./index.js";

const realNow = Date.now;
let slowestCall;

function timed(work) {
  const start = realNow();
  const result = work();
  slowestCall = Math.max(slowestCall, realNow() - start);
  return result;
}

export class Leaderboard extends RealLeaderboard {
  async rig(daily) {
    this.ctx.storage.sql.exec("INSERT INTO deal (daily) VALUES (?)", JSON.stringify(daily));
    this.ctx.storage.sql.exec("INSERT INTO targets VALUES ('perfect', 800), ('everyday', 560)");
    await this.dealt();
  }
}

export class PlayerShard extends RealShard {
  seed(cast) {
    return seed(this.ctx.storage.sql, cast);
  }

  pool() {
    const { ladder } = this.ctx.storage.sql.exec("SELECT ladder FROM ladder").one();
    return playersIn(JSON.parse(ladder));
  }

  bytes() {
    return this.ctx.storage.sql.databaseSize;
  }

  /** Every object shares one isolate here, so a meter started in one counts them all. */
  startMeter() {
    startMeter(this.env, this.ctx.storage);
  }

  rate(...args) {
    return timed(() => super.rate(...args));
  }

  place(...args) {
    return timed(() => super.place(...args));
  }
}

/** A room that is constructed again has hibernated meanwhile. */
const roomsWoken = new Set();

export class Room extends RealRoom {
  constructor(ctx, env) {
    super(ctx, env);
    roomsWoken.add(String(ctx.id));
  }
}

const COMMANDS = {
  /** How many rooms have been constructed since this was last asked. */
  roomsWoken() {
    const { size } = roomsWoken;
    roomsWoken.clear();
    return size;
  },
  setClock(_, { time, stopped }) {
    const shift = time - realNow();
    Date.now = stopped ? () => time : () => realNow() + shift;
  },
  deal: (env, daily) => env.BOARDS.getByName(`${daily.game}/${daily.day}`).rig(daily),
  async addShard(env, cast) {
    const directory = env.DIRECTORY.getByName("directory");
    await directory.closeToSignUps(cast.shard - 1);
    await directory.openIn("weur");
    await env.SHARDS.getByName(String(cast.shard)).seed(cast);
  },
  pool: (env) => env.SHARDS.getByName("1").pool(),
  bytes: (env) => env.SHARDS.getByName("1").bytes(),
  startMeter: (env) => env.SHARDS.getByName("1").startMeter(),
  stopMeter,
  /** One run of the midnight job, as its alarm would make: its slowest call, if it made any. */
  async catchUp(env) {
    slowestCall = null;
    await env.LADDER.getByName("ladder").catchUp();
    return slowestCall;
  },
};

export class Rig extends WorkerEntrypoint {
  async fetch(request) {
    const { command, input } = await request.json();
    return Response.json((await COMMANDS[command](this.env, input)) ?? null);
  }
}

/** KV and the client's files, for a Worker in another process. */
export class Store extends WorkerEntrypoint {
  get(...args) {
    return this.env.KV.get(...args);
  }

  fetch(request) {
    return this.env.ASSETS.fetch(request);
  }
}
