import type { JSX } from "@solidjs/web";
import { createSignal, Errored, Loading, lazy, onSettled, Show } from "solid-js";
import { createHomeQuery } from "../../people/groups/queries.ts";
import { createDeal } from "../../play/deals/daily.ts";
import { BackToGame } from "../../rooms/back-to-game.tsx";
import { FIRST_GAME } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { streakOf } from "../../shared/server/identity.ts";
import { dayName } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { TodaysGames } from "./todays-games.tsx";

const OwnNews = lazy(() => import("./own-news.tsx"));

export default function HomePage(): JSX.Element {
  const home = createHomeQuery();
  const deal = createDeal(() => ({ game: FIRST_GAME, day: today() }));
  const title = (): string => {
    const number = deal.data()?.number;
    return number ? `${dayName(today())} · No. ${number}` : dayName(today());
  };
  // The games are live before the code for the rest of the page is fetched.
  const [isLive, setLive] = createSignal(false);
  onSettled(() => void setLive(true));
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
