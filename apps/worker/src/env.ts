import type { Directory } from "./objects/directory/directory.ts";
import type { Ladder } from "./objects/ladder.ts";
import type { Leaderboard } from "./objects/leaderboard/leaderboard.ts";
import type { League } from "./objects/league/league.ts";
import type { Office } from "./objects/office.ts";
import type { PlayerShard } from "./objects/player-shard/player-shard.ts";
import type { Renderer } from "./objects/renderer/renderer.ts";
import type { Room } from "./objects/room/room.ts";
import type { RoomCodes } from "./objects/room-codes.ts";

export type LimitName =
  | "LIMIT_SIGN_UP"
  | "LIMIT_SIGN_IN"
  | "LIMIT_VERIFY"
  | "LIMIT_REPORTS"
  | "LIMIT_IMAGES"
  | "LIMIT_OPERATOR"
  | "LIMIT_ATTEMPTS"
  | "LIMIT_EXPORTS"
  | "LIMIT_CHANGES"
  | "LIMIT_ROOMS"
  | "LIMIT_ROOM_CODES"
  | "LIMIT_ADDRESS";

/** The class is in `api`, which everything that has an `Env` would otherwise import. */
interface HeavyRoutes extends Rpc.DurableObjectBranded {
  fetch(request: Request): Promise<Response>;
  upkeep(): Promise<void>;
}

/** The class behind each Durable Object binding. */
export interface Objects {
  SHARDS: PlayerShard;
  BOARDS: Leaderboard;
  DIRECTORY: Directory;
  LEAGUES: League;
  LADDER: Ladder;
  OFFICE: Office;
  ROOMS: Room;
  ROOM_CODES: RoomCodes;
  RENDERER: Renderer;
  HEAVY_ROUTES: HeavyRoutes;
}

type Namespaces = { [Binding in keyof Objects]: DurableObjectNamespace<Objects[Binding]> };

/** The bindings that `wrangler.json` declares, and the settings. */
export interface Env extends Namespaces, Record<LimitName, RateLimit> {
  ASSETS: Fetcher;
  KV: KVNamespace;
  /** Inside a shard, the shard itself. Calls through stubs may nest only 16 deep. */
  localShard?: { id: DurableObjectId; object: PlayerShard };
  /** From `wordhand serve`: the token with which it backs itself up, and how its own jobs are doing. */
  SERVER_SECRET?: string;
  SERVER_JOBS?: Fetcher;
  WORDHAND_OPERATOR_TOKEN?: string;
  WORDHAND_RATE_LIMITS?: string;
  WORDHAND_REGION?: string;
  WORDHAND_SPELLING?: string;
}
