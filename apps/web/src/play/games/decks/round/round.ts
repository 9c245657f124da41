import { refuseWord, scoreWord } from "@wordhand/engine/decks";
import { type Accessor, createEffect, createMemo } from "solid-js";
import { cue } from "../../../../shared/effects/effects.ts";
import { announce } from "../../../../shared/ui/page.tsx";
import { type Payoff, spoken } from "../../../table/payoff.ts";
import { createPendingWord, isLikelyWord } from "../../../table/pending-word.ts";
import {
  clashIn,
  isFull,
  layDown,
  layWord,
  removeWord,
  textOf,
  type,
  wordsOf,
} from "../../../table/rack.ts";
import type { Play, Screen } from "../common/play.ts";
import { tallyOf } from "../common/tally.ts";
import {
  deadEnd,
  onlyRareWords,
  pointsOf,
  type ReadyWords,
  readyWords,
  submitRound,
} from "./moves.ts";

/** A round as the player plays it, for the words above the cards and the buttons below them. */
export interface Round {
  draft: Accessor<string>;
  words: Accessor<string[]>;
  /** What the draft would score, if it would be accepted. */
  draftPoints: Accessor<number | undefined>;
  /** What the words laid down will score, as far as they have been counted. */
  pointsLaid: Accessor<number>;
  ready: Accessor<ReadyWords | undefined>;
  /** Why the round cannot be finished from here. */
  deadEnd: Accessor<string | undefined>;
  hint: Accessor<string | undefined>;
  playDraft(): void;
  layReady(): void;
  remove(word: string): void;
  submit(): void;
  /** What enters a word in place of a refused one, if the cards allow it. */
  respell(word: string): (() => void) | undefined;
}

export function createRound(screen: Screen, payoff: Payoff): Round {
  const { dictionary, tryChange } = screen;
  const draft = createMemo(() => textOf(screen.play.draft));
  const words = createMemo(() => wordsOf(screen.play), { equals: (a, b) => a.join() === b.join() });
  const list = createMemo(() => dictionary.words.data());
  const deck = createMemo(() => screen.state.deck);
  const pendingWord = createPendingWord(dictionary, draft, playDraft);
  const pendingRound = createPendingWord(dictionary, () => words().join(), submit);
  const nonWord = createMemo(() => words().find((word) => list()?.has(word) === false));
  createEffect(nonWord, (word) => void (word && queueMicrotask(() => takeBack(word))));

  const stuck = createMemo(() => {
    const known = list();
    return known && deadEnd(deck(), words(), known);
  });
  const rareOnly = createMemo(() => {
    const everyday = screen.everyday;
    return everyday && !stuck() ? onlyRareWords(deck(), words(), everyday) : undefined;
  });
  const ready = createMemo(() => {
    const known = list();
    return known && !draft() ? readyWords(screen.play, known) : undefined;
  });

  function count(word: string): void {
    const tally = tallyOf(scoreWord(word));
    announce(spoken(word, tally));
    payoff.start(tally);
  }

  function judge(play: Play): Play | string {
    const word = textOf(play.draft);
    if (!word) return "Spell a word first: tap cards, or type.";
    const refusal = refuseWord(deck(), wordsOf(play), word, pendingWord.judge());
    if (refusal?.code === "cards-unavailable") return clashIn(play) ?? refusal.detail;
    if (refusal) return dictionary.explain(refusal, word);
    if (!list() && !isLikelyWord(word) && pendingWord.defer(word)) return play;
    count(word);
    return layDown(play);
  }

  function playDraft(): void {
    tryChange(judge);
  }

  /** For a word that was laid down before the dictionary came, and turns out not to be in it. */
  function takeBack(word: string): void {
    tryChange((play) => removeWord(play, word));
    tryChange((play) => {
      const refusal = refuseWord(deck(), [], word, pendingWord.judge());
      return refusal ? dictionary.explain(refusal, word) : play;
    });
  }

  function layReady(): void {
    tryChange((play) => {
      const known = list();
      const laid = (known && readyWords(play, known)?.words) ?? [];
      for (const word of laid) count(word);
      return laid.reduce(layWord, play);
    });
  }

  function submit(): void {
    const points = pointsOf(words());
    const said = `Round scored ${points}. Bank ${screen.state.score + points}.`;
    if (!isFull(screen.play) || nonWord() || pendingRound.defer(words().join())) return;
    if (!tryChange(submitRound)) return;
    announce(said);
    cue("bank");
  }

  return {
    draft,
    words,
    draftPoints: createMemo(() => {
      const known = list();
      const isPlayable = known && !refuseWord(deck(), words(), draft(), known);
      return isPlayable ? scoreWord(draft()).points : undefined;
    }),
    pointsLaid: createMemo(() => pointsOf(words()) - payoff.uncounted()),
    ready,
    deadEnd: stuck,
    hint: () =>
      pendingWord.isWaiting() || pendingRound.isWaiting() ? "Fetching the dictionary…" : rareOnly(),
    playDraft,
    layReady,
    remove(word) {
      if (tryChange((play) => removeWord(play, word))) announce(`${word} removed.`);
    },
    submit,
    respell: (word) =>
      refuseWord(deck(), words(), word, pendingWord.judge())
        ? undefined
        : () => tryChange((play) => type(play, word)),
  };
}
