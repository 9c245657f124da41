import { GAME_IDS } from "@wordhand/engine/games";
import type { Plugin, Rolldown } from "vite";

type Chunk = Rolldown.CodeSplittingGroup;

const inSource = (pattern: string): RegExp => new RegExp(`/apps/web/src/(${pattern})`);

/**
 * Dozens of small chunks would gzip worse, and the first load would have to list them all.
 * A module goes to the first chunk that wants it or something that imports it.
 */
const BY_PRIORITY: Chunk[] = [
  {
    name: "app",
    test: /\/src\/(main.tsx|core\/random.ts|play\/(table\/(saved-games|tutorial-offer)|deals\/playing-again))/,
  },
  // Home draws cards and grades too, and must not fetch the table for them.
  {
    name: "cards",
    test: /\/src\/(shared\/ui\/(letter-cards|format)|shared\/server\/api-query|core\/(grades|summary))\.ts/,
  },
  // What both the table and the work behind every screen need.
  {
    name: "words",
    test: inSource("shared/words/(lists|word\\.)|play/attempts/outbox|shared/ui/presses"),
  },
  {
    name: "table",
    test: inSource(
      "play/table/(?!tutorial.tsx|menu.tsx)|play/daily/daily-page|shared/meanings/senses",
    ),
  },
  // Shared by its table and by the result screens, neither of which may pull in the other.
  { name: "spelling", test: /\/engine\/src\/cardwords\/spell.ts/ },
  // Shared by Home and the run's table in the same way.
  { name: "joker-picture", test: inSource("play/games/run/picture.tsx") },
  // Or the first table that asks a question would be fetched by every other screen that does.
  { name: "dialog", test: inSource("shared/ui/dialog.tsx") },
  { name: "background", test: inSource("background.tsx") },
  ...GAME_IDS.map((game) => ({
    name: game,
    test: inSource(`play/games/${game}/table.tsx`),
  })),
  // What a table fetches once its first word can be played.
  { name: "menu", test: inSource("play/table/menu.tsx") },
  ...GAME_IDS.map((game) => ({
    name: `${game}-later`,
    test: inSource(`play/games/${game}/(market/|(common/)?reference.tsx|cards-seen.tsx)`),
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
