import "./rules.css";
import type { JSX } from "@solidjs/web";
import { writtenPoints } from "@wordhand/engine";
import {
  factorsOf,
  HAND_SIZE,
  HANDS,
  HOUSE_RULE_IDS,
  HOUSE_RULES,
  JOKER_IDS,
  JOKER_KINDS,
  JOKERS,
  type JokerId,
  type JokerKind,
  LONGEST_WORD,
  MOST_WORDS,
  RULED_HANDS,
  SHORTEST_WORD,
  scoreHand,
  TARGETS,
} from "@wordhand/engine/run";
import { For } from "solid-js";
import { PictureCredit } from "../../../shared/ui/credit.tsx";
import { Prose } from "../../../shared/ui/translation.tsx";
import { HeldJokers, JokerCard } from "./jokers.tsx";
import { Scoring } from "./reference.tsx";
import { Sum } from "./sum.tsx";
import { WordLine } from "./working.tsx";

const EXAMPLE_JOKERS: JokerId[] = ["choir", "anvil", "tower", "watch"];

const HEADINGS: Record<JokerKind, string> = {
  points: "Blue jokers add points",
  multiplier: "Purple jokers add to the multiplier",
  boost: "Red jokers boost the result",
};

export default function Rules(): JSX.Element {
  return (
    <>
      <section class="panel">
        <h2>Joker Run</h2>
        <p>
          {HANDS} hands, with targets of {TARGETS.map(writtenPoints).join(", then ")}. Before each,
          take one of three jokers, and keep it for the rest of the run.
        </p>
        <p>
          From the hand's {HAND_SIZE} cards, play up to {MOST_WORDS} different words of{" "}
          {SHORTEST_WORD} to {LONGEST_WORD} letters. There is no clock, and you can take words back.
          Then bank the hand. Reach its target and you go on; fall short and the run is over.
        </p>
        <p>
          Your score is all that you banked. Runs have their own board and streak, and do not count
          towards divisions, leagues or trophies.
        </p>
      </section>
      <section class="panel">
        <h2>Scoring a word</h2>
        <Scoring />
        <For each={scoreHand(["BOASTED"], EXAMPLE_JOKERS)}>
          {(score) => (
            <div class="run-frame">
              <HeldJokers jokers={EXAMPLE_JOKERS} effects={score.effects} />
              <Sum factors={factorsOf(score)} />
              <WordLine score={score} />
            </div>
          )}
        </For>
        <p>Every joker works on every word. Unless it says “each”, it counts once for a word.</p>
      </section>
      <For each={JOKER_KINDS}>
        {(kind) => (
          <section class="panel">
            <h2>{HEADINGS[kind]}</h2>
            <ul class="joker-list">
              <For each={JOKER_IDS.filter((joker) => JOKERS[joker].kind === kind)}>
                {(joker) => (
                  <li>
                    <JokerCard joker={joker} />
                  </li>
                )}
              </For>
            </ul>
          </section>
        )}
      </For>
      <section class="panel">
        <h2>House rules</h2>
        <p>Hands {RULED_HANDS.join(" and ")} each have one of these, in view from the start:</p>
        <ul class="house-rule-list">
          <For each={HOUSE_RULE_IDS}>
            {(rule) => (
              <li>
                <Prose text={HOUSE_RULES[rule].text} />
              </li>
            )}
          </For>
        </ul>
      </section>
      <section class="panel">
        <h2>By keyboard</h2>
        <p>
          <kbd>1</kbd>, <kbd>2</kbd> or <kbd>3</kbd> picks a joker, and <kbd>Enter</kbd> takes it.
          Type to spell, and press <kbd>Enter</kbd> to play the word. With no word spelt,{" "}
          <kbd>Enter</kbd> goes to Bank.
        </p>
      </section>
      <section class="panel">
        <h2>Credit</h2>
        <PictureCredit />
      </section>
    </>
  );
}
