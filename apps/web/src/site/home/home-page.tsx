import type { JSX } from "@solidjs/web";
import { Errored, Loading, lazy, Show } from "solid-js";
import { createHomeQuery } from "../../people/groups/queries.ts";
import { createDeal } from "../../play/deals/daily.ts";
import { VIEWS } from "../../play/games/views.tsx";
import { BackToGame } from "../../rooms/back-to-game.tsx";
import { FIRST_GAME } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { streakOf } from "../../shared/storage/current-player.ts";
import { dayName } from "../../shared/ui/format.ts";
import { createIsPainted } from "../../shared/ui/frames.ts";
import { Page } from "../../shared/ui/page.tsx";
import { TodaysGames } from "./todays-games.tsx";

const OwnNews = lazy(() => import("./own-news.tsx"));

export default function HomePage(): JSX.Element {
  const home = createHomeQuery();
  const deal = createDeal(() => ({ game: FIRST_GAME, day: today() }), VIEWS);
  const title = (): string => {
    const number = deal.data()?.number;
    return number ? `${dayName(today())} · No. ${number}` : dayName(today());
  };
  // The games are live before the code for the rest of the page is fetched.
  const isLive = createIsPainted();
  return (
    <Page
      wide
      title={title()}
      badge={
        <Show when={streakOf(FIRST_GAME)}>
          {(days) => <p class="badge streak">{days()}-day streak</p>}
        </Show>
      }
      top={
        <>
          <BackToGame />
          <TodaysGames />
        </>
      }
    >
      <div class="column">
        <Show when={isLive()}>
          <Errored fallback={<p class="muted hero">Reconnect and reload to see your people.</p>}>
            <Loading>
              <OwnNews home={home} />
            </Loading>
          </Errored>
        </Show>
      </div>
    </Page>
  );
}
