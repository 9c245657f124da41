import type { JSX } from "@solidjs/web";
import {
  CROWN_LENGTH,
  DECK_SIZE,
  MARKET_MS,
  MARKET_SIZE,
  SHORTEST_WORD,
  scoreWord,
  WORDS_PER_ROUND,
} from "@wordhand/engine/decks";
import { WordCards } from "../../../shared/ui/letter-cards.tsx";
import { Chips } from "../../table/scored-word.tsx";
import { PriceList, ScoringTables } from "./common/reference.tsx";
import { tallyOf } from "./common/tally.ts";

const EXAMPLE = scoreWord("EXPLICIT");

export default function Rules(): JSX.Element {
  return (
    <>
      <section class="panel">
        <h2>The Daily Challenge</h2>
        <p>
          You hold {DECK_SIZE} letter cards and play round, market, round, market, round. Words fill
          your bank and swaps drain it. Your score is the bank at the end.
        </p>
        <p>
          A round is {WORDS_PER_ROUND} different words of {SHORTEST_WORD} letters or more, in
          British English, with no clock. A card serves once in a round. They all come back for the
          next, and you may play a word again.
        </p>
        <a class="button" href="/tutorial/decks">
          Take the tutorial
        </a>
      </section>
      <section class="panel">
        <h2>Scoring a word</h2>
        <p>
          Add its cards' points and any length bonus, then apply each multiplier that it earns. Y is
          never a vowel.
        </p>
        <ScoringTables />
        <p>
          <b translate="no">{EXAMPLE.word}</b> scores <b>{EXAMPLE.points}</b>:
        </p>
        <WordCards word={EXAMPLE.word} />
        <p class="chips">
          <Chips tally={tallyOf(EXAMPLE)} />
        </p>
      </section>
      <section class="panel felt">
        <h2>
          <span class="crown" /> The Crown word
        </h2>
        <p>
          The opening cards hide a word of eight or nine letters, and the clues to it are free. Play
          it in round 1, or any word of {CROWN_LENGTH} letters or more, to win the crown. It adds no
          points.
        </p>
      </section>
      <section class="panel">
        <h2>Markets</h2>
        <p>
          A market has {MARKET_SIZE} cards for sale, for {MARKET_MS / 60_000} minutes. Each swap
          replaces one of your cards for good, and costs more than the last. Your swaps lock in when
          you say so, or when time runs out. Prices start again in the second market.
        </p>
        <p>You can try a word first. The letters that it lacks light up, with their price.</p>
        <PriceList />
      </section>
      <section class="panel">
        <h2>By keyboard</h2>
        <p>
          Type to spell, and press <kbd>Enter</kbd> to play the word or submit the round.{" "}
          <kbd>Tab</kbd> reaches the cards, the arrow keys move among them and <kbd>Space</kbd>{" "}
          picks one. <kbd>Shift</kbd> with an arrow key moves a card.
        </p>
      </section>
    </>
  );
}
