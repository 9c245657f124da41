/** What an operator can do to a player. Each takes the path of a rename, so it reaches past boards. */
import type { Identity } from "../accounts/identity.ts";
import type { Env } from "../env.ts";
import { Problem } from "../http/problem.ts";
import type { Moderated } from "../operator/schema.ts";
import { secureRandom } from "../platform/random.ts";
import { following } from "./find.ts";
import { generateName } from "./names.ts";
import type { Player } from "./schema.ts";

/** A player as they are now, who for a merged guest's id is the account. */
export async function requirePlayer(env: Env, id: string): Promise<Moderated> {
  const found = await following<Moderated>(env, id, (shard, player) => shard.moderated(player));
  if (found) return found;
  throw new Problem("not-found", "There is no such player. They may have deleted their account.");
}

function moderate(env: Env, id: string, change: Partial<Identity>): Promise<Player | null> {
  return following<Player>(env, id, (shard, player) => shard.moderate(player, change));
}

/** Takes a player off every public board, or puts them back. `null` if there is no such player. */
export function setHidden(env: Env, id: string, hidden: boolean): Promise<Player | null> {
  return moderate(env, id, { hidden: Number(hidden) });
}

export function resetName(env: Env, id: string): Promise<Player | null> {
  return moderate(env, id, { name: generateName(secureRandom()) });
}
