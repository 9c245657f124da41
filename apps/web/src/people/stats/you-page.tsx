import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import type { GameId } from "@wordhand/engine/games";
import { FIRST_GAME } from "../../shared/games.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { me } from "../../shared/server/identity.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { GameChoice } from "../../shared/ui/navigation.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { WithProfile } from "../account/profile.tsx";
import { DivisionPanel } from "./division-panel.tsx";
import { StatsPanels } from "./stats-panels.tsx";

export default function YouPage(): JSX.Element {
  const params = useParams<{ game?: GameId }>();
  const game = (): GameId => params.game ?? FIRST_GAME;
  const stats = createOwnQuery("GET /me/stats/{game}", () => me() && { game: game() });
  return (
    <Page wide={Boolean(me())} title="You">
      <WithProfile invitation="Your rating, streaks and best words will be here once you have played.">
        {(profile) => (
          <>
            <div class="column">
              <section class="panel">
                <header class="split-row">
                  <h2 class="headline">
                    <bdi>{profile().player.name}</bdi>
                  </h2>
                  <a class={["button small", { primary: !profile().account }]} href="/account">
                    Account
                  </a>
                </header>
                <p class="muted">
                  {profile().merging && "Bringing in your guest games. "}
                  {profile().account
                    ? "Signed in."
                    : "A guest: only this browser knows you. Make an account to keep your games."}
                </p>
              </section>
              <a class="button" href="/you/words">
                Word book
              </a>
              <DivisionPanel standing={profile().standing} />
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
    </Page>
  );
}
