import "./results.css";
import type { JSX } from "@solidjs/web";
import type { PlayedWord } from "@wordhand/engine";
import { GAMES, type Played } from "@wordhand/engine/games";
import { Show } from "solid-js";
import { createSenses } from "../../shared/meanings/senses.ts";
import { figure } from "../../shared/ui/format.ts";
import { WordCards } from "../../shared/ui/letter-cards.tsx";
import { Word } from "../../shared/words/word.tsx";
import { positionOf } from "../table/saved-games.ts";

function bestWordOf(played: Played): PlayedWord | undefined {
  return GAMES[played.game]
    .details(positionOf(played).steps)
    .flatMap((detail) => (detail.type === "words" ? detail.words : []))
    .sort((a, b) => b.points - a.points || b.word.length - a.word.length)[0];
}

/** A game's highest-scoring word, as cards, with its meaning. Nothing for a game with no word. */
export function BestWord(props: { played: Played }): JSX.Element {
  const best = bestWordOf(props.played);
  const senses = createSenses(() => best?.word);
  return (
    <Show when={best}>
      {(own) => (
        <section class="panel best-word" aria-labelledby="best-word-title">
          <h2 id="best-word-title">Your best word</h2>
          <Word word={own().word}>
            <WordCards word={own().word} />
          </Word>
          <p>
            <b>{figure(own().points)}</b> {senses.data()?.[0]?.text ?? "points"}
          </p>
        </section>
      )}
    </Show>
  );
}
