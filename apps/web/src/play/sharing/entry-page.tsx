import { useParams, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import type { SharedResult } from "@wordhand/worker/api";
import { readAmong } from "../../people/boards/live-board.ts";
import { type GameDay, nameOf } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { createQuery } from "../../shared/server/query.ts";
import { OthersGame } from "./others-game.tsx";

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
