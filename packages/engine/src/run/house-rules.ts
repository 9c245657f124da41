import { letterPoints } from "../decks/score.ts";

interface HouseRule {
  /** Short enough for one line of a phone. */
  readonly text: string;
  allows(word: string): boolean;
}

// Practice links name a rule by its place here, so a new one goes at the end.
// biome-ignore format: a table
const TABLE = {
  "no-threes": { text: "no three-letter words", allows: (word) => word.length >= 4 },
  "even-lengths": { text: "only words of 4, 6 or 8 letters", allows: (word) => word.length % 2 === 0 },
  "odd-lengths": { text: "only words of 3, 5, 7 or 9 letters", allows: (word) => word.length % 2 === 1 },
  "no-e": { text: "no word may have an E", allows: (word) => !word.includes("E") },
  "no-s-ending": { text: "no word may end in S", allows: (word) => !word.endsWith("S") },
  "strong-start": { text: "no word may start with a 1-point card", allows: (word) => letterPoints(word.charAt(0)) >= 2 },
} satisfies Record<string, HouseRule>;

export type HouseRuleId = keyof typeof TABLE;
export const HOUSE_RULES: Record<HouseRuleId, HouseRule> = TABLE;
export const HOUSE_RULE_IDS = Object.keys(TABLE) as HouseRuleId[];

export function isAllowed(word: string, rule: HouseRuleId | undefined): boolean {
  return rule === undefined || HOUSE_RULES[rule].allows(word);
}
