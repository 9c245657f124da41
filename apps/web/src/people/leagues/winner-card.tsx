import type { JSX } from "@solidjs/web";
import { writtenDay } from "@wordhand/engine";
import type { LeagueTable } from "@wordhand/worker/api";
import { For, onSettled, untrack } from "solid-js";
import { celebrate } from "../../shared/effects/effects.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { sendFile } from "../../shared/ui/copy-and-download.ts";
import { figure } from "../../shared/ui/format.ts";
import { TaskButton } from "../../shared/ui/forms.tsx";
import { Medal } from "../../shared/ui/medal.tsx";
import { namesOf } from "../boards/names.ts";
import { markHeard, winnerNews } from "../groups/news.ts";
import { drawWinner } from "./winner-picture.ts";

const MOST_AVATARS = 5;

/** Who won a closed week, with a picture of it to send to the others. */
export function WinnerCard(props: { table: LeagueTable }): JSX.Element {
  let card: HTMLElement | undefined;
  const hasWon = (): boolean => props.table.rows.some(({ you, rank }) => you && rank === 1);
  const points = (): string => {
    const [top = 0, ...totals] = props.table.rows.map(({ total }) => total);
    const next = totals.find((total) => total < top);
    return `${figure(top)} points${next === undefined ? "" : `, ${figure(top - next)} clear`}`;
  };
  onSettled(() => {
    const { league, week } = untrack(() => props.table);
    markHeard(winnerNews(league.id, week));
    if (untrack(hasWon)) celebrate("promotion", card);
  });
  async function share(): Promise<void> {
    const { league, week, winners } = props.table;
    const picture = await drawWinner({
      league: league.name,
      week: `Week of ${writtenDay(week)}`,
      names: namesOf(winners),
      points: points(),
    });
    await sendFile(new File([picture], `wordhand-${week}.png`, { type: picture.type }));
  }
  return (
    <section class="winner felt" aria-label="The week's winner" ref={card}>
      <p class="winner-avatars">
        <Medal grade="Gold" />
        <For each={props.table.winners.slice(0, MOST_AVATARS)}>
          {(player) => <Avatar player={player} />}
        </For>
      </p>
      <h3 class="headline">
        Won by <bdi>{namesOf(props.table.winners)}</bdi>
      </h3>
      <p>{points()}</p>
      <TaskButton kind="primary" onPress={share}>
        {hasWon() ? "Share your card" : "Share the card"}
      </TaskButton>
    </section>
  );
}
