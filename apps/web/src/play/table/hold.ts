import type { WordJudge } from "@wordhand/engine";
import { type Accessor, createEffect, createSignal } from "solid-js";
import type { Dictionary } from "../../shared/words/dictionary.tsx";

interface Hold {
  /** The dictionary, or until it comes a stand-in that lets the other rules be checked. */
  judge(): WordJudge;
  /** Whether a word that the judge passed must wait. If so, it is held. */
  holds(word: string): boolean;
  isHeld: Accessor<boolean>;
}

/** Holds a word played before the dictionary came, and plays it then, if it is still the draft. */
export function createHold(
  dictionary: Dictionary,
  draft: Accessor<string>,
  play: () => void,
): Hold {
  const list = dictionary.words.data;
  const [held, setHeld] = createSignal<string>();
  function release(): void {
    setHeld(undefined);
    play();
  }
  createEffect(
    () => list() && held() === draft(),
    (isDue) => void (isDue && queueMicrotask(release)),
  );
  return {
    judge: () => list() ?? { has: () => true },
    holds(word) {
      if (!list()) setHeld(word);
      return !list();
    },
    isHeld: () => !list() && held() === draft(),
  };
}
