import "./results.css";
import type { JSX } from "@solidjs/web";
import type { PlayedWord } from "@wordhand/engine";
import { GAMES, type Played, positionOf } from "@wordhand/engine/games";
import { Loading, type ParentProps, Show } from "solid-js";
import { createSenses } from "../../shared/meanings/senses.ts";
import type { Replayable } from "../../shared/storage/saved-games.ts";
import { figure } from "../../shared/ui/format.ts";
import { WordCards } from "../../shared/ui/letter-cards.tsx";
import { Word } from "../../shared/words/word.tsx";
import { VIEWS } from "../games/views.tsx";
import { createSpoilerGuard } from "../review/spoiler-guard.ts";

function bestWordOf(played: Played): PlayedWord | undefined {
  return GAMES[played.game]
    .details(positionOf(played).steps)
    .flatMap((detail) => (detail.type === "words" ? detail.words : []))
    .sort((a, b) => b.points - a.points || b.word.length - a.word.length)[0];
}

/** A game's highest-scoring word, as cards, with its meaning. Nothing for a game with no word. */
function BestWord(props: { played: Played }): JSX.Element {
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

/** What a player did well: their best word, within their game's own account if it has one. */
export function Ending(props: { played: Replayable }): JSX.Element {
  const Own = VIEWS[props.played.game].Ending;
  if (!Own) return <BestWord played={props.played} />;
  function OnceUnranked(held: ParentProps): JSX.Element {
    const whyHidden = createSpoilerGuard(props.played);
    return <Show when={!whyHidden()}>{held.children}</Show>;
  }
  return (
    <Loading>
      <Own played={props.played} OnceUnranked={OnceUnranked}>
        <BestWord played={props.played} />
      </Own>
    </Loading>
  );
}
