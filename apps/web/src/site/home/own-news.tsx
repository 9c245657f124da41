import type { JSX } from "@solidjs/web";
import { RATED_GAME } from "@wordhand/engine";
import { BANDS } from "@wordhand/engine/divisions";
import { GAME_IDS } from "@wordhand/engine/games";
import type { Standing } from "@wordhand/worker/api";
import { createMemo, For, Show } from "solid-js";
import { KeepGamesOffer } from "../../people/account/keep-games.tsx";
import { GroupPanels } from "../../people/groups/group-panel.tsx";
import type { OwnHome } from "../../people/groups/queries.ts";
import { Crest } from "../../people/stats/crest.tsx";
import { MoveNotice } from "../../people/stats/move-notice.tsx";
import { standingLine } from "../../people/stats/standing-text.ts";
import { LateNotice } from "../../play/daily/deadlines.tsx";
import { ReviewOffer } from "../../play/review/offer.tsx";
import { today } from "../../shared/server/clock.ts";
import type { Query } from "../../shared/server/query.ts";
import { me } from "../../shared/storage/current-player.ts";
import { counted } from "../../shared/ui/format.ts";
import { Footer } from "./footer.tsx";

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

function NoPeople(): JSX.Element {
  return (
    <section class="panel" aria-label="Your people">
      <h2>Better with your people</h2>
      <p class="muted">See each other's scores, and collect crowns together.</p>
      <div class="actions">
        <a class="button small" href="/people">
          Invite them
        </a>
        <a class="button small" href="/live">
          Play live
        </a>
      </div>
    </section>
  );
}

/** What Home has below today's games. It appears all at once, so that none of it is pushed down. */
export default function OwnNews(props: { home: Query<OwnHome | undefined> }): JSX.Element {
  const home = (): OwnHome | undefined => props.home.data();
  const isReady = createMemo(
    (was?: boolean) => was || Boolean(!me() || home() || props.home.error()),
  );
  const unshown = (): number => {
    const shown = home()?.groups?.filter(({ league }) => league).length;
    return shown ? (home()?.connections.leagues ?? 0) - shown : 0;
  };
  return (
    <Show when={isReady()}>
      <For each={GAME_IDS}>{(game) => <LateNotice game={game} />}</For>
      <MoveNotice />
      <KeepGamesOffer />
      <GroupPanels
        offersLive
        groups={home()?.groups ?? []}
        on={{ game: RATED_GAME, day: today() }}
        onReacted={props.home.reload}
      />
      <Show when={unshown() > 0}>
        <a class="quiet hero" href="/people">
          {counted(unshown(), "more mini-league")}
        </a>
      </Show>
      <Show when={!me() || home()?.groups?.length === 0}>
        <NoPeople />
      </Show>
      <For each={GAME_IDS}>{(game) => <ReviewOffer game={game} />}</For>
      <Show when={Boolean(home()?.standing.placementDays) && home()?.standing}>
        {(standing) => <DivisionTile standing={standing()} />}
      </Show>
      <Footer />
    </Show>
  );
}
