import { GAME_IDS } from "@wordhand/engine/games";
import type { Plugin, Rolldown } from "vite";

type Chunk = Rolldown.CodeSplittingGroup;

const inSource = (pattern: string): RegExp => new RegExp(`/apps/web/src/(${pattern})`);

/** What Home and a table both need goes with the app, since one file gzips better than several. */
const SHARED_BY_FIRST_SCREENS = [
  "core/(grades|random|replay|summary).ts",
  "play/(games/decks/view|table/tutorial-offer)",
  "shared/storage/(saved-games|challenges)",
  "shared/(ui/letter-cards|ui/format|server/api-query|words/word.tsx)",
];

/**
 * Dozens of small chunks would gzip worse, and the first load would have to list them all.
 * A module goes to the first chunk that wants it or something that imports it.
 */
const BY_PRIORITY: Chunk[] = [
  { name: "app", test: new RegExp(`/src/(main.tsx|${SHARED_BY_FIRST_SCREENS.join("|")})`) },
  // Every game's rules and the session, which all but the Daily Challenge's table need at once.
  { name: "games", test: inSource("play/(games/views|deals/playing-again)|shared/server/session") },
  {
    name: "table",
    test: inSource("play/table/(?!tutorial.(tsx|css)|menu.tsx)|play/daily/daily-page"),
  },
  // A table and other screens share each of these, and neither may pull in the other for it.
  { name: "spelling", test: /\/engine\/src\/cardwords\/spell.ts/ },
  { name: "joker-picture", test: inSource("play/games/run/picture.tsx") },
  { name: "dialog", test: inSource("shared/(ui/dialog|meanings/senses)") },
  { name: "background", test: inSource("background.tsx") },
  ...GAME_IDS.map((game) => ({
    name: game,
    test: inSource(`play/games/${game}/table.tsx`),
  })),
  // What a table fetches once its first word can be played.
  { name: "menu", test: inSource("play/table/menu.tsx") },
  ...GAME_IDS.map((game) => ({
    name: `${game}-later`,
    test: inSource(`play/games/${game}/(market/|(common/)?reference|pack-table|crown/meaning)`),
  })),
  { name: "home", test: inSource("site/home/home-page.tsx") },
  { name: "home-news", test: inSource("site/home/") },
  // Ahead of the screens that share its code, so that a first meaning fetches none of them.
  { name: "meanings", test: inSource("shared/meanings/") },
  {
    name: "results",
    test: inSource("play/(?!games/|table/|replays/(verify|judge))|people/boards/|shared/reports/"),
  },
  { name: "people", test: inSource("people/") },
  { name: "rooms", test: inSource("rooms/") },
  { name: "about", test: inSource("site/about/(?!credits)") },
  ...GAME_IDS.map((game) => ({
    name: `${game}-rules`,
    test: inSource(`play/games/${game}/(rules|replay-frame|ending).tsx`),
  })),
];

export const CHUNKS: Chunk[] = BY_PRIORITY.map((chunk, index) => ({
  ...chunk,
  priority: BY_PRIORITY.length - index,
}));

/** Has Chrome compile the first load on another thread as it arrives, not function by function. */
export function compileHints(): Plugin {
  return {
    name: "compile-hints",
    generateBundle: {
      // The hint must come before any code, and Vite puts some of its own above a banner.
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== "chunk" || !["app", "table", ...GAME_IDS].includes(file.name)) continue;
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
