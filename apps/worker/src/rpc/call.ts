/** Calling a Durable Object. */
import type { Env, Objects } from "../env.ts";
import { type BoardId, boardName } from "./board-kinds.ts";
import { homeRegion, type Region } from "./regions.ts";

const TRIES = 3;
const FIRST_PAUSE_MS = 50;
const UNREACHABLE = "The server cannot be reached just now. Try again in a moment.";

/** An object could not be reached. Asking again later may work. */
export class Unavailable extends Error {
  override readonly name = "Unavailable";
}

/** How the runtime marks a failure. An exception in an object's own code is only `remote`. */
type Failure = Partial<
  Record<"remote" | "retryable" | "overloaded" | "durableObjectReset", boolean>
>;

/** For some seconds of a deploy, a Worker and an object can be of different releases. */
function isMissingMethod({ name, message }: Partial<Error>): boolean {
  return name === "TypeError" && Boolean(message?.includes("RPC receiver does not implement"));
}

function isOutage(error: Failure & Partial<Error>): boolean {
  const { remote, retryable, overloaded, durableObjectReset, name } = error;
  if (!remote || retryable || overloaded || durableObjectReset) return true;
  // An `Unavailable` that one object passes on from another keeps only its name.
  return name === "Unavailable" || isMissingMethod(error);
}

/** An object's methods as a caller has them. The runtime's own stub type turns tuples into lists. */
type Remote<Target> = {
  [Name in keyof Target]: Target[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** The object behind one of the bindings, such as `Stub<"SHARDS">`. */
export type Stub<Binding extends keyof Objects> = Remote<Objects[Binding]>;

/**
 * Calls a Durable Object. The call must be safe to repeat. An outage is thrown as `Unavailable`, and
 * the object's own exception as it is, since asking again would not mend that. `locationHint` is
 * where the object is made, if this is its first call.
 */
export async function call<Target extends Rpc.DurableObjectBranded, T>(
  namespace: DurableObjectNamespace<Target>,
  name: string,
  request: (object: Remote<Target>) => Promise<T>,
  locationHint?: DurableObjectLocationHint,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      // A stub that has thrown is spent, so each try gets its own.
      return await request(namespace.getByName(name, { locationHint }) as Remote<Target>);
    } catch (cause) {
      const failure: Failure & Partial<Error> = Object(cause);
      if (!isOutage(failure)) throw cause;
      if (tries === TRIES || !failure.retryable || failure.overloaded) {
        // An object that refuses on purpose, as during a restore, has said why.
        const reason = failure.name === "Unavailable" ? failure.message : undefined;
        throw new Unavailable(reason ?? UNREACHABLE, { cause });
      }
      await scheduler.wait(FIRST_PAUSE_MS * 2 ** tries * Math.random());
    }
  }
}

/** What to do with the object behind a binding. */
type Ask<Binding extends keyof Objects, T> = (object: Stub<Binding>) => Promise<T>;

export function callDirectory<T>(env: Env, ask: Ask<"DIRECTORY", T>): Promise<T> {
  return call(env.DIRECTORY, "directory", ask, homeRegion(env));
}

export function callBoard<T>(env: Env, on: BoardId, ask: Ask<"BOARDS", T>): Promise<T> {
  return call(env.BOARDS, boardName(on), ask, homeRegion(env));
}

export function callLadder<T>(env: Env, ask: Ask<"LADDER", T>): Promise<T> {
  return call(env.LADDER, "ladder", ask, homeRegion(env));
}

/** The league's id must come from a player's memberships, or be known to have been founded. */
export function callLeague<T>(env: Env, id: string, ask: Ask<"LEAGUES", T>): Promise<T> {
  return call(env.LEAGUES, id, ask);
}

export function callOffice<T>(env: Env, ask: Ask<"OFFICE", T>): Promise<T> {
  return call(env.OFFICE, "office", ask, homeRegion(env));
}

/** The code must be a new one, or be listed by `RoomCodes`. A room starts near its first caller. */
export function callRoom<T>(env: Env, code: string, ask: Ask<"ROOMS", T>): Promise<T> {
  return call(env.ROOMS, code, ask);
}

export function callRoomCodes<T>(env: Env, ask: Ask<"ROOM_CODES", T>): Promise<T> {
  return call(env.ROOM_CODES, "codes", ask, homeRegion(env));
}

/** Each region has its own of a name, so that a page or an image is drawn near those who want it. */
export function callRenderer<T>(
  env: Env,
  { name, region = homeRegion(env) }: { name: string; region?: Region },
  ask: Ask<"RENDERER", T>,
): Promise<T> {
  return call(env.RENDERER, `${region}/${name}`, ask, region);
}

/** Each of Cloudflare's locations has its own, which starts near it, so that no one is overloaded. */
export function callHeavyRoutes<T>(env: Env, at: string, ask: Ask<"HEAVY_ROUTES", T>): Promise<T> {
  return call(env.HEAVY_ROUTES, at, ask);
}
