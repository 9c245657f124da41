import { useParams, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import type { SharedResult } from "@wordhand/worker/api";
import { readAmong } from "../boards/live-board.ts";
import { type GameDay, nameOf } from "../daily/deals.ts";
import { api } from "../server/api.ts";
import { createQuery } from "../server/query.ts";
import { OthersGame } from "../sharing/others-game.tsx";

/** The game behind an entry on a closed day's board. */
export default function EntryPage(): JSX.Element {
  const params = useParams<Pick<GameDay, keyof GameDay> & { player: string }>();
  const [search] = useSearchParams<{ among?: string }>();
  const result = createQuery(
    () =>
      `/daily/${nameOf(params)}/${readAmong(search.among)}/${encodeURIComponent(params.player)}`,
    (path) => api<SharedResult>("GET", path),
  );
  return <OthersGame query={result} />;
}
