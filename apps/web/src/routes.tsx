import { createComponent, type JSX } from "@solidjs/web";
import { type Day, startOf } from "@wordhand/engine";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import { parse } from "regexparam";
import { type Component, createMemo, lazy, Show } from "solid-js";
import type { GameView } from "./play/table/game-view.ts";
import { address } from "./shared/ui/address.ts";
import { NotFoundPage } from "./shared/ui/fallbacks.tsx";

const FILTERS: Partial<Record<string, (value: string) => boolean>> = {
  game: (game) => GAME_IDS.some((id) => id === game),
  // `toJSON` is null for 45 December, and says March for 31 February.
  day: (day) => new Date(startOf(day)).toJSON()?.slice(0, 10) === day,
  month: (month) => /^\d{4}-(0[1-9]|1[0-2])$/.test(month),
};

type DailyPage = Component<{ day?: Day }> & { preload(): Promise<unknown> };

/** A game's table comes without the other games' rules. */
function dailyPage(load: () => Promise<{ view: GameView }>): DailyPage {
  return lazy(async () => {
    const { view } = await load();
    const [{ default: Page }] = await Promise.all([
      import("./play/daily/daily-page.tsx"),
      view.Table.preload(),
    ]);
    return { default: (props: { day?: Day }) => <Page view={view} day={props.day} /> };
  });
}

export const DAILY_PAGES: Record<GameId, DailyPage> = {
  decks: dailyPage(() => import("./play/games/decks/view.ts")),
  run: dailyPage(() => import("./play/games/run/view.ts")),
  cardwords: dailyPage(() => import("./play/games/cardwords/view.ts")),
};

export const HomePage = lazy(() => import("./site/home/home-page.tsx"));
const BoardPage = lazy(() => import("./play/daily/board-page.tsx"));
const PeoplePage = lazy(() => import("./people/leagues/people-page.tsx"));

/**
 * People keep and send these addresses, so one that has been released keeps working.
 * The first that fits is shown, with the address's named parts as its props.
 */
const PAGES: Record<string, Component<never>> = {
  "/": HomePage,
  ...Object.fromEntries(GAME_IDS.map((game) => [`/play/${game}/:day?`, DAILY_PAGES[game]])),
  "/tutorial/:game?": lazy(() => import("./play/games/views.tsx"), { export: "TutorialPage" }),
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
  "/league/:invite": lazy(() => import("./people/leagues/invitation-pages.tsx"), {
    export: "JoinPage",
  }),
  "/friend/:invite": lazy(() => import("./people/leagues/invitation-pages.tsx"), {
    export: "BefriendPage",
  }),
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
};

const ROUTES = Object.entries(PAGES).map(([path, Page]) => ({ ...parse(path), Page }));

function matchOf(path: string): { route?: (typeof ROUTES)[number]; parts: string[] } {
  for (const route of ROUTES) {
    const parts = route.pattern.exec(path)?.slice(1);
    const isAllowed = (part: string, at: number): boolean =>
      !part || (FILTERS[route.keys[at] ?? ""]?.(part) ?? true);
    if (parts?.every(isAllowed)) return { route, parts };
  }
  return { parts: [] };
}

/** A page stays on screen while only its named parts change. */
export function CurrentPage(): JSX.Element {
  const match = createMemo(() => matchOf(address().pathname));
  return (
    <Show when={match().route} keyed fallback={<NotFoundPage />}>
      {(route) => {
        const props = {};
        for (const [at, key] of route.keys.entries()) {
          // A page that is on its way out keeps its own.
          const get = createMemo((last?: string) =>
            match().route === route ? match().parts[at] : last,
          );
          Object.defineProperty(props, key, { get, enumerable: true });
        }
        return createComponent(route.Page as Component, props);
      }}
    </Show>
  );
}
