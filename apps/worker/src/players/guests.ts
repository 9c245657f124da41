import type { RouteContext } from "../http/routes.ts";
import { secureRandom } from "../platform/random.ts";
import { hashOf, newKey } from "../shards/keys.ts";
import { callShard, openShardNear } from "../shards/locate.ts";
import { generateName } from "./names.ts";
import type { Guest, Profile } from "./schema.ts";
import { cookieToken, keepInCookie, withToken } from "./session.ts";

export function profileOf(c: RouteContext, token: string | undefined): Promise<Profile | null> {
  return withToken(c, token, (shard, hash) => shard.profile(hash));
}

export async function createGuest(c: RouteContext): Promise<Guest> {
  const known = await profileOf(c, cookieToken(c));
  const shard = await openShardNear(c.env, c.req.raw.cf?.continent);
  const player = { id: newKey(shard.number, "id"), name: generateName(secureRandom()) };
  const token = newKey(shard.number, "secret");
  const hash = await hashOf(token);
  await callShard(c.env, shard, (stub) => stub.signUp(player, hash));
  // A guest's cookie is their only key, so a live one is never replaced.
  if (!known) keepInCookie(c, token);
  return { player, token };
}
