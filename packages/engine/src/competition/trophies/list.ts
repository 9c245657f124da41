import type { Measure } from "./measures.ts";

export const TROPHY_SHELVES = [
  "Milestones",
  "Big scores",
  "Clever words",
  "Standout rounds",
] as const;

/** A trophy is won when one of a player's measures reaches its goal. */
export interface Trophy {
  readonly name: string;
  readonly description: string;
  readonly group: (typeof TROPHY_SHELVES)[number];
  readonly measure: Measure;
  readonly goal: number;
}

type Row = readonly [name: string, measure: Measure, goal: number, description: string];

function grouped<Id extends string>(
  group: Trophy["group"],
  rows: Record<Id, Row>,
): Record<Id, Trophy> {
  const entries = Object.entries<Row>(rows).map(([id, [name, measure, goal, description]]) => [
    id,
    { name, description, group, measure, goal },
  ]);
  return Object.fromEntries(entries);
}

/** By id, in the cabinet's order. Ids are stored, so they never change. */
export const TROPHIES = {
  ...grouped("Milestones", {
    "first-hand": ["First Hand", "days", 1, "Complete a Daily Challenge."],
    placed: ["Placed", "days", 5, "Complete 5 days."],
    regular: ["Regular", "days", 30, "Complete 30 days."],
    centurion: ["Centurion", "days", 100, "Complete 100 days."],
    "hat-trick": ["Hat-trick", "streak", 3, "Complete 3 days in a row."],
    "full-week": ["Full Week", "streak", 7, "Complete 7 days in a row."],
    unbroken: ["Unbroken", "streak", 30, "Complete 30 days in a row."],
  }),
  ...grouped("Big scores", {
    "warming-up": ["Warming Up", "score", 300, "Score 300 in a game."],
    "in-form": ["In Form", "score", 400, "Score 400 in a game."],
    "high-roller": ["High Roller", "score", 500, "Score 500 in a game."],
    "bank-breaker": ["Bank Breaker", "score", 600, "Score 600 in a game."],
    "near-perfect": ["Near Perfect", "ofPerfect", 90, "Reach 90% of the day's perfect score."],
  }),
  ...grouped("Clever words", {
    "full-stretch": ["Full Stretch", "wordLength", 9, "Play a word of 9 letters."],
    mirror: ["Mirror", "palindrome", 3, "Play a palindrome."],
    "hall-of-mirrors": [
      "Hall of Mirrors",
      "palindrome",
      5,
      "Play a palindrome of 5 or more letters.",
    ],
    "double-rare": ["Double Rare", "rareLetters", 2, "Play a word with two of J, Q, X and Z."],
    stacked: ["Stacked", "multiplier", 4, "Multiply a word by 4 or more."],
    "heavy-hitter": ["Heavy Hitter", "wordPoints", 150, "Score 150 with one word."],
  }),
  ...grouped("Standout rounds", {
    "clean-sweep": ["Clean Sweep", "cardsUsed", 15, "Use all 15 cards in a round."],
    "double-century": ["Double Century", "roundPoints", 200, "Score 200 in a round."],
    "triple-boost": [
      "Triple Boost",
      "boosted",
      3,
      "Earn a multiplier on all three words of a round.",
    ],
    crescendo: ["Crescendo", "rise", 25, "Score at least 25 more in each round than in the last."],
  }),
};

export type TrophyId = keyof typeof TROPHIES;

export const TROPHY_IDS = Object.keys(TROPHIES) as TrophyId[];
