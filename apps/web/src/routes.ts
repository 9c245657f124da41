import { createRouter } from "@solidjs/router";
import { startOf } from "@wordhand/engine";
import { GAME_IDS } from "@wordhand/engine/games";
import { lazy } from "solid-js";
import { DailyPage } from "./daily/daily-page.tsx";
import { NotFoundPage } from "./shell/fallbacks.tsx";
import { TutorialPage } from "./tutorial/tutorial-page.tsx";

const matchFilters = {
  game: [...GAME_IDS],
  // `toJSON` is null for 45 December, and says March for 31 February.
  day: (day: string) => new Date(startOf(day)).toJSON()?.slice(0, 10) === day,
  month: /^\d{4}-(0[1-9]|1[0-2])$/,
};

/** People keep and send these addresses, so one that has been released keeps working. */
const PAGES = {
  "/": lazy(() => import("./home/home-page.tsx")),
  "/play/:game/:day?": DailyPage,
  "/tutorial/:game?": TutorialPage,
  "/practice/:game": lazy(() => import("./practice/start-page.tsx")),
  "/practice/:game/:deal": lazy(() => import("./practice/practice-page.tsx")),
  "/archive/:game?/:month?": lazy(() => import("./archive/archive-page.tsx")),
  "/boards/:game?/:day?": lazy(() => import("./boards/board-page.tsx")),
  "/boards/:game/:day/:player": lazy(() => import("./replays/entry-page.tsx")),
  "/attempts/:game/:day/:id": lazy(() => import("./replays/attempt-page.tsx")),
  "/s/:id": lazy(() => import("./sharing/share-page.tsx")),
  "/verify": lazy(() => import("./replays/verify-page.tsx")),
  "/leagues": lazy(() => import("./leagues/leagues-page.tsx")),
  "/leagues/everyone/:day?": lazy(() => import("./leagues/the-league-page.tsx")),
  "/leagues/:league/:day?": lazy(() => import("./leagues/mini-league-page.tsx")),
  "/league/:invite": lazy(() => import("./leagues/join-page.tsx")),
  "/friend/:invite": lazy(() => import("./leagues/befriend-page.tsx")),
  "/trophies": lazy(() => import("./trophies/cabinet-page.tsx")),
  "/you/:game?": lazy(() => import("./stats/you-page.tsx")),
  "/divisions": lazy(() => import("./stats/divisions-page.tsx")),
  "/account": lazy(() => import("./account/account-page.tsx")),
  "/sign-in": lazy(() => import("./account/sign-in-page.tsx")),
  "/device": lazy(() => import("./account/device-page.tsx")),
  "/rules/:game?": lazy(() => import("./about/rules-page.tsx")),
  "/privacy": lazy(() => import("./about/privacy-page.tsx")),
  "/operator": lazy(() => import("./operator/operator-page.tsx")),
  "/credits": lazy(() => import("./about/credits-page.tsx")),
  "*": NotFoundPage,
};

export const Router = createRouter({
  routes: Object.entries(PAGES).map(([path, component]) => ({ path, matchFilters, component })),
});
