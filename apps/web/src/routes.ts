import { createRouter } from "@solidjs/router";
import { startOf } from "@wordhand/engine";
import { GAME_IDS } from "@wordhand/engine/games";
import { lazy } from "solid-js";
import { TutorialPage } from "./play/games/views.tsx";
import { NotFoundPage } from "./shared/ui/fallbacks.tsx";

const matchFilters = {
  game: [...GAME_IDS],
  // `toJSON` is null for 45 December, and says March for 31 February.
  day: (day: string) => new Date(startOf(day)).toJSON()?.slice(0, 10) === day,
  month: /^\d{4}-(0[1-9]|1[0-2])$/,
};

export const HomePage = lazy(() => import("./site/home/home-page.tsx"));
export const DailyPage = lazy(() => import("./play/daily/daily-page.tsx"));
const BoardPage = lazy(() => import("./play/daily/board-page.tsx"));
const PeoplePage = lazy(() => import("./people/leagues/people-page.tsx"));

/** People keep and send these addresses, so one that has been released keeps working. */
const PAGES = {
  "/": HomePage,
  "/play/:game/:day?": DailyPage,
  "/tutorial/:game?": TutorialPage,
  "/practice/:game?": lazy(() => import("./play/practice/start-page.tsx")),
  "/practice/:game/:deal/:dictionary?": lazy(() => import("./play/practice/practice-page.tsx")),
  "/archive/:game?/:month?": lazy(() => import("./play/archive/archive-page.tsx")),
  "/boards/:game?/:day?": BoardPage,
  "/boards/:game/:day/:player": lazy(() => import("./play/sharing/others-game.tsx")),
  "/attempts/:game/:day/:id": lazy(() => import("./play/daily/attempt-page.tsx")),
  "/s/:id": lazy(() => import("./play/sharing/share-page.tsx")),
  "/verify": lazy(() => import("./play/replays/verify-page.tsx")),
  "/live": lazy(() => import("./rooms/live-page.tsx")),
  "/r/:code": lazy(() => import("./rooms/room-page.tsx")),
  "/r/:code/screen": lazy(() => import("./rooms/screen-page.tsx")),
  "/people": PeoplePage,
  "/leagues": PeoplePage,
  "/leagues/everyone/:day?": BoardPage,
  "/leagues/:league/:day?": lazy(() => import("./people/leagues/mini-league-page.tsx")),
  "/league/:invite": lazy(() => import("./people/leagues/join-page.tsx")),
  "/friend/:invite": lazy(() => import("./people/leagues/befriend-page.tsx")),
  "/trophies": lazy(() => import("./people/trophies/cabinet-page.tsx")),
  "/you/:game?": lazy(() => import("./people/stats/you-page.tsx")),
  "/you/words": lazy(() => import("./people/word-book/word-book-page.tsx")),
  "/divisions": lazy(() => import("./people/stats/divisions-page.tsx")),
  "/account": lazy(() => import("./people/account/account-page.tsx")),
  "/sign-in": lazy(() => import("./people/account/sign-in-page.tsx")),
  "/device": lazy(() => import("./people/account/device-page.tsx")),
  "/rules/:game?": lazy(() => import("./site/about/rules-page.tsx")),
  "/privacy": lazy(() => import("./site/about/privacy-page.tsx")),
  "/operator": lazy(() => import("./site/operator/operator-page.tsx")),
  "/credits": lazy(() => import("./site/about/credits-page.tsx")),
  "*": NotFoundPage,
};

export const Router = createRouter({
  routes: Object.entries(PAGES).map(([path, component]) => ({ path, matchFilters, component })),
});
