/** Everything that is kept about a player, in one document. Secrets are kept only as hashes. */

import { GAMES } from "@wordhand/engine/games";
import { isoTime } from "../../platform/time.ts";
import { attemptPages } from "../../rpc/shapes/attempts.ts";
import { callShardOf, findPlayers } from "../../rpc/shards.ts";
import type { DataExport } from "../contract/players.ts";
import type { RouteContext } from "../http/routes.ts";
import { asCaller } from "../http/session.ts";
import { listLeagues } from "../leagues/members.ts";
import { trophiesOf } from "../players/trophies.ts";
import { pageUrl } from "../shares/handlers.ts";
import { wholeWordBook } from "../words/handlers.ts";

async function allAttempts(c: RouteContext, player: string): Promise<DataExport["attempts"]> {
  const attempts: DataExport["attempts"] = [];
  const everyPage = attemptPages(async (after) => {
    return (await callShardOf(c.env, player, (shard) => shard.attemptPage(player, after))) ?? [];
  });
  for await (const rows of everyPage) {
    for (const { log, won, ranked, receivedAt, share, ...attempt } of rows) {
      attempts.push({
        ...attempt,
        won: won ?? undefined,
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
  const account = await asCaller(c, (shard, token) => shard.accountExport(token));
  const [{ trophies }, friends, { leagues }, wordBook, attempts] = await Promise.all([
    trophiesOf(c),
    findPlayers(c.env, account.friends),
    listLeagues(c),
    wholeWordBook(c),
    allAttempts(c, account.player.id),
  ]);
  const named = leagues.map(({ id, name }) => ({ id, name }));
  return { format: 1, ...account, trophies, friends, leagues: named, wordBook, attempts };
}
