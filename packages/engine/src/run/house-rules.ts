import { letterPoints } from "../decks/score.ts";

interface HouseRule {
  /** The rest of "Every word must". */
  readonly must: string;
  allows(word: string): boolean;
}

// Practice links name a rule by its place here, so a new one goes at the end.
// biome-ignore format: a table
const TABLE = {
  "no-threes": { must: "have four letters or more", allows: (word) => word.length >= 4 },
  "even-lengths": { must: "have an even number of letters", allows: (word) => word.length % 2 === 0 },
  "odd-lengths": { must: "have an odd number of letters", allows: (word) => word.length % 2 === 1 },
  "no-e": { must: "have no E", allows: (word) => !word.includes("E") },
  "no-s-ending": { must: "end in a letter other than S", allows: (word) => !word.endsWith("S") },
  "strong-start": { must: "start with a card worth 2 or more", allows: (word) => letterPoints(word.charAt(0)) >= 2 },
} satisfies Record<string, HouseRule>;

export type HouseRuleId = keyof typeof TABLE;
export const HOUSE_RULES: Record<HouseRuleId, HouseRule> = TABLE;
export const HOUSE_RULE_IDS = Object.keys(TABLE) as HouseRuleId[];

export function isAllowed(word: string, rule: HouseRuleId | undefined): boolean {
  return rule === undefined || HOUSE_RULES[rule].allows(word);
}

/** "every word must have no E". */
export function writtenRule(rule: HouseRuleId): string {
  return `every word must ${HOUSE_RULES[rule].must}`;
}
