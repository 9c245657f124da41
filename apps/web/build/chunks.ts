import { GAME_IDS } from "@wordhand/engine/games";
import type { Rolldown } from "vite";

type Group = Rolldown.CodeSplittingGroup;

const inSource = (pattern: string): RegExp => new RegExp(`/apps/web/src/(${pattern})`);

/**
 * A few chunks in place of dozens, which would gzip worse and fill the first with their names.
 * A module goes to the first group that wants it or something that imports it.
 */
const GROUPS: Group[] = [
  { name: "app", test: /\/src\/(main.tsx|random.ts|words\/|table\/(?!final-score|coach))/ },
  // Shared by its table and by the result screens, neither of which may pull in the other.
  { name: "spelling", test: /\/engine\/src\/cardwords\/(spell|medals).ts/ },
  ...GAME_IDS.map((game) => ({ name: game, test: inSource(`${game}/(table|outcome).tsx`) })),
  { name: "home", test: inSource("home/") },
  {
    name: "results",
    test: inSource(
      "daily/|boards/|sharing/|replays/(?!verify|judge)|reports/|review/|practice/|archive/",
    ),
  },
  { name: "people", test: inSource("account/|leagues/|trophies/|stats/") },
];

export const CHUNKS: Group[] = GROUPS.map((group, index) => ({
  ...group,
  priority: GROUPS.length - index,
}));
