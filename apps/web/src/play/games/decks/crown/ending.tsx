import type { JSX } from "@solidjs/web";
import { crowningWords, type Deal, type Move } from "@wordhand/engine/decks";
import { Show } from "solid-js";
import { Word } from "../../../../shared/words/word.tsx";
import type { EndingProps } from "../../../table/game-view.ts";
import { createCrownWord } from "./crown-word.ts";

/** The best word and the Crown word. Only the player's own result may show this before the close. */
export default function Ending(props: EndingProps<Deal, Move>): JSX.Element {
  const { deal, dictionary, moves } = props.played;
  const word = createCrownWord(() => ({ deck: deal.deck, dictionary }));
  const [winner] = crowningWords(moves);
  const missed = (): string | null | undefined => (word.data() === winner ? null : word.data());
  return (
    <>
      {props.children}
      <Show when={winner ?? (word.data() !== null && !word.error())}>
        <section class={["panel crown-result", { gilt: Boolean(winner) }]} aria-label="Crown word">
          <span class="crown" />
          <div>
            <Show when={winner}>
              {(own) => (
                <p>
                  You won the crown with <Word word={own()} />
                </p>
              )}
            </Show>
            <Show when={missed()}>
              {(hidden) => (
                <p class={{ muted: Boolean(winner) }}>
                  The Crown word was <Word word={hidden()} />
                </p>
              )}
            </Show>
            <Show when={!winner}>
              <p class="muted">Play it in round 1 to win the crown.</p>
            </Show>
          </div>
        </section>
      </Show>
    </>
  );
}
