import type { JSX } from "@solidjs/web";
import { LETTERS_BY_POINTS } from "@wordhand/engine/decks";
import { For } from "solid-js";

/** How a word is scored, for the table's reference and the rules page. */
export function Scoring(): JSX.Element {
  return (
    <>
      <p>
        A word scores its cards' <b>points</b> times a <b>multiplier</b>, which starts as its
        length. Blue jokers add points, purple ones add to the multiplier, and red ones <b>boost</b>{" "}
        the result. The vowels are <span translate="no">A, E, I, O</span> and{" "}
        <span translate="no">U</span>.
      </p>
      <p>
        <For each={LETTERS_BY_POINTS}>
          {(letters, at) => (
            <>
              {at() > 0 && " · "}
              <span translate="no">{letters}</span>&nbsp;<b>{at() + 1}</b>
            </>
          )}
        </For>
      </p>
    </>
  );
}
