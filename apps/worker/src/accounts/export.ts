/** Everything that is kept about a player, in one document. Secrets are kept only as hashes. */
import { GAMES } from "@wordhand/engine/games";
import { pages } from "../attempts/store.ts";
import { standingOf } from "../divisions/standing.ts";
import { friendsOf } from "../friends/store.ts";
import type { RouteContext } from "../http/routes.ts";
import { listLeagues } from "../leagues/members.ts";
import { isoTime } from "../platform/time.ts";
import { findPlayers } from "../players/find.ts";
import { asCaller } from "../players/session.ts";
import type { PlayerRow } from "../players/store.ts";
import { callShardOf } from "../shards/locate.ts";
import { pageUrl } from "../shares/links.ts";
import { trophiesOf } from "../trophies/judging.ts";
import { passkeysOf } from "./credentials.ts";
import type { DataExport } from "./schema.ts";
import { startTimes } from "./sessions.ts";

export interface Dossier extends Pick<DataExport, "player" | "passkeys" | "sessions" | "standing"> {
  friends: string[];
}

/** The part that the player's shard gives in one call. */
export function dossierOf(sql: SqlStorage, { id, name, createdAt }: PlayerRow): Dossier {
  return {
    player: { id, name, createdAt: isoTime(createdAt) },
    ...passkeysOf(sql, id),
    sessions: startTimes(sql, id).map((time) => ({ createdAt: isoTime(time) })),
    standing: standingOf(sql, id),
    friends: friendsOf(sql, id),
  };
}

async function allAttempts(c: RouteContext, player: string): Promise<DataExport["attempts"]> {
  const attempts: DataExport["attempts"] = [];
  const everyPage = pages(async (after) => {
    return (await callShardOf(c.env, player, (shard) => shard.attemptPage(player, after))) ?? [];
  });
  for await (const rows of everyPage) {
    for (const { log, ranked, receivedAt, share, ...attempt } of rows) {
      attempts.push({
        ...attempt,
        ranked: ranked === 1,
        receivedAt: isoTime(receivedAt),
        shareUrl: share && pageUrl(c, share),
        moves: GAMES[attempt.game].unpack(log),
      });
    }
  }
  return attempts;
}

export async function exportOf(c: RouteContext): Promise<DataExport> {
  const dossier = await asCaller(c, (shard, token) => shard.dossier(token));
  const [{ trophies }, friends, { leagues }, attempts] = await Promise.all([
    trophiesOf(c),
    findPlayers(c.env, dossier.friends),
    listLeagues(c),
    allAttempts(c, dossier.player.id),
  ]);
  const named = leagues.map(({ id, name }) => ({ id, name }));
  return { format: 1, ...dossier, trophies, friends, leagues: named, attempts };
}
