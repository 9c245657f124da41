import type { JSX } from "@solidjs/web";
import { RATED_GAME, type Rung } from "@wordhand/engine";
import { BANDS, PLACEMENT_DAYS } from "@wordhand/engine/divisions";
import { GAME_IDS } from "@wordhand/engine/games";
import type { Standing } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { GroupPanels } from "../../people/groups/group-panel.tsx";
import { WinnerNotice } from "../../people/groups/winner-notice.tsx";
import { MoveNotice } from "../../people/stats/move-notice.tsx";
import { LateNotice } from "../../play/daily/deadlines.tsx";
import { ReviewOffer } from "../../play/review/offer.tsx";
import { today } from "../../shared/server/clock.ts";
import type { Query } from "../../shared/server/query.ts";
import type { OwnHome } from "./home-query.ts";

function DivisionTile(props: { standing: Standing }): JSX.Element {
  const title = (): string => {
    const { division } = props.standing;
    return division ? BANDS[division].title : "Your division";
  };
  const detail = (): string => {
    const { division, percentile, placementDays } = props.standing;
    if (!division) return `${placementDays} of the ${PLACEMENT_DAYS} days that place you`;
    return percentile === null ? "Play today to rejoin" : `Ahead of ${Math.floor(percentile)}%`;
  };
  return (
    <a class="panel home-link" href="/divisions">
      <b>{title()}</b> <span class="muted">{detail()}</span>
    </a>
  );
}

/** What Home has for one player, below today's games. */
export function OwnNews(props: { home: Query<OwnHome>; rungs: readonly Rung[] }): JSX.Element {
  const groups = (): OwnHome["groups"] | undefined => props.home.data()?.groups;
  return (
    <>
      <For each={GAME_IDS}>{(game) => <LateNotice game={game} />}</For>
      <MoveNotice />
      <For each={groups()} keyed={({ league }) => league?.id}>
        {(group) => <WinnerNotice group={group()} />}
      </For>
      <GroupPanels
        groups={groups() ?? []}
        on={{ game: RATED_GAME, day: today() }}
        rungs={props.rungs}
        onReacted={props.home.reload}
      />
      <For each={GAME_IDS}>{(game) => <ReviewOffer game={game} />}</For>
      <Show
        when={Boolean(props.home.data()?.standing.placementDays) && props.home.data()?.standing}
      >
        {(standing) => <DivisionTile standing={standing()} />}
      </Show>
      <Show when={groups()?.length === 0 || (!props.home.data() && !props.home.error())}>
        <a class="panel home-link" href="/leagues">
          <b>Play with your people</b>{" "}
          <span class="muted">Start a mini-league for your family, or invite a friend</span>
        </a>
      </Show>
    </>
  );
}
