import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { type Day, entriesWith } from "@wordhand/engine";
import { type Week, weekOf } from "@wordhand/engine/leagues";
import type { WeekBoard } from "@wordhand/worker/api";
import { Show } from "solid-js";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { today } from "../../shared/server/clock.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted, figure } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { BoardRows } from "../boards/board-rows.tsx";
import { WeekPager } from "./week-pager.tsx";

function rowsOf(board: WeekBoard): WeekBoard["entries"] {
  return board.own ? entriesWith(board, board.own) : board.entries;
}

function summaryOf({ own, players, final }: WeekBoard): string {
  if (!own) return `${counted(players, "player")}.`;
  return `You ${final ? "were" : "are"} ranked ${figure(own.rank)} of ${figure(Math.max(players, own.rank))}.`;
}

/** The week's table of all players. */
export function TheLeague(props: { week: Week }): JSX.Element {
  const table = createOwnQuery("GET /weeks/{week}/leaderboard", () => ({ week: props.week }), {
    pace: "slow",
    poll: ({ final }) => !final,
  });
  return (
    <section class="panel" aria-label="The League">
      <h2 class="headline">The League</h2>
      <p class="muted">Everyone's Daily Challenge scores, added up from Monday to Sunday.</p>
      <WeekPager week={props.week} firstWeek={table.data()?.firstWeek} path="/leagues/everyone" />
      <Fetched query={table} label="Adding up the week…">
        {(board) => (
          <Show
            when={board().players > 0 || board().own}
            fallback={<p class="muted hero">No scores for this week.</p>}
          >
            <BoardRows entries={rowsOf(board())} />
            <p class="muted">{summaryOf(board())}</p>
          </Show>
        )}
      </Fetched>
    </section>
  );
}

export default function TheLeaguePage(): JSX.Element {
  const params = useParams<{ day?: Day }>();
  return (
    <Page title="The League">
      <TheLeague week={weekOf(params.day ?? today())} />
    </Page>
  );
}
