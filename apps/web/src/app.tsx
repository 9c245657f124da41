import { createRouter } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { GAME_IDS } from "@wordhand/engine/games";
import { Errored, Loading, lazy } from "solid-js";
import { DailyPage } from "./daily/daily-page.tsx";
import { keepDealsLoaded } from "./daily/deals.ts";
import { finishedAttempts, keepDelivering } from "./daily/outbox.ts";
import { HomePage } from "./home/home-page.tsx";
import { keepTime } from "./server/clock.ts";
import { keepProfileFresh } from "./server/identity.ts";
import { Announcer } from "./shell/announcer.tsx";
import { BrokenPage, LoadingPage, NotFoundPage } from "./shell/fallbacks.tsx";
import { applyTheme } from "./shell/theme.tsx";
import { keepUpToDate } from "./shell/updates.ts";

const matchFilters = { game: [...GAME_IDS], day: /^\d{4}-\d\d-\d\d$/ };

const Router = createRouter({
  routes: [
    { path: "/", component: HomePage },
    { path: "/play/:game/:day?", matchFilters, component: DailyPage },
    {
      path: "/boards/:game?/:day?",
      matchFilters,
      component: lazy(() => import("./boards/board-page.tsx")),
    },
    {
      path: "/tutorial/:game?",
      matchFilters,
      component: lazy(() => import("./decks/tutorial.tsx")),
    },
    { path: "/rules", component: lazy(() => import("./about/rules-page.tsx")) },
    { path: "/credits", component: lazy(() => import("./about/credits-page.tsx")) },
    { path: "*", component: NotFoundPage },
  ],
});

export function App(): JSX.Element {
  applyTheme();
  keepTime();
  keepDealsLoaded();
  keepProfileFresh();
  keepDelivering();
  keepUpToDate(() => finishedAttempts().some(({ status }) => status === "waiting"));
  return (
    <>
      <Router>
        {(route) => (
          <Errored fallback={(error) => <BrokenPage error={error()} />}>
            <Loading fallback={<LoadingPage />}>{route.children}</Loading>
          </Errored>
        )}
      </Router>
      <Announcer />
    </>
  );
}
