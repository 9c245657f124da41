/**
 * A deal as practice needs it: written in a link, and compared with a daily deal. In a link a hand is
 * a letter for each joker, its cards, its target and a letter for any rule: `cmxopgletsuaret200d`.
 */
import { type Deal, HOUSE_RULE_IDS, JOKER_IDS } from "@wordhand/engine/run";
import * as v from "valibot";
import { dealSchema } from "./formats.ts";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function writeDeal({ hands }: Deal): string {
  const written = hands.map(({ jokers, cards, target, rule }) => {
    const offer = jokers.map((joker) => ALPHABET.charAt(JOKER_IDS.indexOf(joker))).join("");
    return offer + cards + target + (rule ? ALPHABET.charAt(HOUSE_RULE_IDS.indexOf(rule)) : "");
  });
  return written.join("-").toLowerCase();
}

function readHand(written: string): unknown {
  const [, offer = "", cards, target, rule] = /^(\D{3})(\D+)(\d+)(\D?)$/.exec(written) ?? [];
  return {
    jokers: [...offer].map((letter) => JOKER_IDS[ALPHABET.indexOf(letter)]),
    cards,
    target: Number(target),
    ...(rule && { rule: HOUSE_RULE_IDS[ALPHABET.indexOf(rule)] ?? rule }),
  };
}

export function readDeal(written: string): Deal | undefined {
  const deal = { hands: written.toUpperCase().split("-").map(readHand) };
  return v.is(dealSchema, deal) ? deal : undefined;
}

/** The cards alone, since the best words in them are a spoiler under any jokers. */
export function spoilerKey({ hands }: Deal): string {
  return hands
    .map(({ cards }) => [...cards].sort().join(""))
    .sort()
    .join();
}
