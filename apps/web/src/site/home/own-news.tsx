import type { JSX } from "@solidjs/web";
import { RATED_GAME, type Rung } from "@wordhand/engine";
import { BANDS } from "@wordhand/engine/divisions";
import { GAME_IDS } from "@wordhand/engine/games";
import type { Standing } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { GroupPanels } from "../../people/groups/group-panel.tsx";
import { WinnerNotice } from "../../people/groups/winner-notice.tsx";
import { Crest } from "../../people/stats/crest.tsx";
import { MoveNotice } from "../../people/stats/move-notice.tsx";
import { standingLine } from "../../people/stats/standing-text.ts";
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
  return (
    <a class="panel home-link" href="/divisions">
      <div class="crested">
        <Crest division={props.standing.division} />
        <div>
          <b>{title()}</b> <p class="muted">{standingLine(props.standing)}</p>
        </div>
      </div>
    </a>
  );
}

/** What Home has for one player, below today's games. */
export function OwnNews(props: {
  home: Query<OwnHome | undefined>;
  rungs: readonly Rung[];
}): JSX.Element {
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
