import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import type { GameId } from "@wordhand/engine/games";
import type { Profile } from "@wordhand/worker/api";
import { Show } from "solid-js";
import { FIRST_GAME } from "../../shared/games.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { me, profile } from "../../shared/server/identity.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { GameChoice } from "../../shared/ui/navigation.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { WithProfile } from "../account/profile.tsx";
import { DivisionPanel } from "./division-panel.tsx";
import { StatsPanels } from "./stats-panels.tsx";

function OwnCard(props: { profile: Profile }): JSX.Element {
  return (
    <section class="panel own-card">
      <header class="crested">
        <Avatar player={props.profile.player} />
        <div>
          <h2 class="headline">
            <bdi>{props.profile.player.name}</bdi>
          </h2>
        </div>
      </header>
      <p class="muted">
        {props.profile.merging && "Bringing in your guest games. "}
        {props.profile.account
          ? "Signed in."
          : "A guest: only this browser knows you. Make an account to keep your games."}
      </p>
      <div class="actions">
        <a class="button small" href="/trophies">
          Trophies
        </a>
        <a class="button small" href="/you/words">
          Word book
        </a>
        <a class={["button small", { primary: !props.profile.account }]} href="/account">
          Account
        </a>
      </div>
    </section>
  );
}

export default function YouPage(): JSX.Element {
  const params = useParams<{ game?: GameId }>();
  const game = (): GameId => params.game ?? FIRST_GAME;
  const stats = createOwnQuery("GET /me/stats/{game}", () => me() && { game: game() });
  return (
    <Page wide={Boolean(me())} title="You">
      <WithProfile invitation="Your rating, streaks and best words will be here once you have played.">
        {(known) => (
          <>
            <div class="column">
              <OwnCard profile={known()} />
              <DivisionPanel standing={known().standing}>
                <p class="links">
                  <a href="/divisions">How divisions work</a>
                </p>
              </DivisionPanel>
            </div>
            <div class="column">
              <GameChoice game={game()} pathOf={(other) => `/you/${other}`} />
              <Fetched query={stats} label="Fetching your stats…">
                {(found) => <StatsPanels stats={found()} />}
              </Fetched>
            </div>
          </>
        )}
      </WithProfile>
      <Show when={profile() === null}>
        <p class="links">
          <a href="/trophies">Trophies</a>
          <a href="/divisions">How divisions work</a>
        </p>
      </Show>
    </Page>
  );
}
