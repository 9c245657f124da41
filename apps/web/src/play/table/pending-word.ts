/** Playing before the dictionary has loaded. */
import { readFilter } from "@wordhand/dictionary/filter";
import type { WordJudge } from "@wordhand/engine";
import { type Accessor, createEffect, createSignal } from "solid-js";
import type { Dictionary } from "../../shared/words/dictionary.tsx";

interface PendingWord {
  /** The dictionary. Until it loads, every word passes, so that the other rules can be checked. */
  judge(): WordJudge;
  /** Keeps the word for later if the dictionary has not loaded, and says whether it did. */
  defer(word: string): boolean;
  isWaiting: Accessor<boolean>;
}

/**
 * Asks the filter that came with the page, if one did. It knows only the words of today's opening
 * cards, and passes one non-word in a thousand, so the dictionary must still have the last word.
 */
export function isLikelyWord(word: string): boolean {
  const filter = document.getElementById("opening-words")?.textContent;
  if (!filter) return false;
  return readFilter(Uint8Array.from(atob(filter), (byte) => byte.charCodeAt(0)).buffer).has(word);
}

/** A word played before the dictionary has loaded waits for it, unless the player changes it. */
export function createPendingWord(
  dictionary: Dictionary,
  draft: Accessor<string>,
  play: () => void,
): PendingWord {
  const list = dictionary.words.data;
  const [pending, setPending] = createSignal<string>();
  function release(): void {
    setPending(undefined);
    play();
  }
  createEffect(
    () => list() && pending() === draft(),
    (isDue) => void (isDue && queueMicrotask(release)),
  );
  return {
    judge: () => list() ?? { has: () => true },
    defer(word) {
      if (!list()) setPending(word);
      return !list();
    },
    isWaiting: () => !list() && pending() === draft(),
  };
}
