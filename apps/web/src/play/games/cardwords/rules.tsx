import type { JSX } from "@solidjs/web";
import {
  EXTRAS,
  LONGEST_WORD,
  NO_EXTRAS_BONUS,
  SET_SIZE,
  SETS,
  SHORTEST_WORD,
  scoreCards,
  WINNING_SCORE,
  type WordStep,
} from "@wordhand/engine/cardwords";
import { Credit } from "../../../shared/ui/credit.tsx";
import { PackTable } from "./pack-table.tsx";
import { ScoringTables } from "./reference.tsx";
import { PlayedWord } from "./replay-frame.tsx";

const cards = ["KH", "9D", "QH", "JD"];
const EXAMPLE: WordStep = {
  type: "word",
  word: "MILK",
  cards,
  extras: [],
  bonus: 0,
  ...scoreCards(cards),
};

export default function Rules(): JSX.Element {
  return (
    <>
      <section class="panel">
        <h2>Cardwords</h2>
        <p>
          A pack of playing cards is dealt as {SETS} sets of {SET_SIZE}, one set at a time. From
          each, spell one word of {SHORTEST_WORD} to {LONGEST_WORD} letters in British English, or
          pass. Reach {WINNING_SCORE} to win. A card stands for either of its rank's two letters:
        </p>
        <PackTable />
        <p>
          The other {EXTRAS} cards lie face up as extras. Each can join a word once in the game, but
          spending any of them costs the {NO_EXTRAS_BONUS} bonus.
        </p>
        <a class="button" href="/tutorial/cardwords">
          Take the tutorial
        </a>
      </section>
      <section class="panel">
        <h2>Scoring a word</h2>
        <p>Add its cards' points, then apply each multiplier that it earns.</p>
        <ScoringTables />
        <p>
          Here three picture cards, which wear a crown, and a plain one make {EXAMPLE.base}. All are
          red, so <span translate="no">{EXAMPLE.word}</span> scores {EXAMPLE.points}:
        </p>
        <PlayedWord step={EXAMPLE} />
      </section>
      <section class="panel">
        <h2>A board of its own</h2>
        <p>
          Cardwords has its own board and streak. It does not count towards divisions, leagues or
          trophies.
        </p>
      </section>
      <section class="panel">
        <h2>By keyboard</h2>
        <p>
          Type to spell, and press <kbd>Enter</kbd> to play. A typed word takes the set's best
          cards, and never an extra: <kbd>1</kbd> to <kbd>{EXTRAS}</kbd> put an extra into it, or
          take one out. <kbd>Tab</kbd> reaches the word's letters and the cards, the arrow keys move
          among the cards and <kbd>Space</kbd> picks a letter.
        </p>
      </section>
      <section class="panel">
        <h2>Credit</h2>
        <Credit game="cardwords" />
      </section>
    </>
  );
}
