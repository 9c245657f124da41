import type { WordJudge } from "@wordhand/engine";
import { WORDS_PER_ROUND } from "@wordhand/engine/decks";
import { type Accessor, createMemo, createSignal } from "solid-js";
import { announce } from "../../../../shared/ui/page.tsx";
import { planOf, type ScreenProps } from "../common/play.ts";
import { adviceOn, describeSwaps } from "./advice.ts";
import { planWord } from "./moves.ts";
import { ANY_WORD, completeRow, type PlanRow, rowsOf } from "./plan.ts";

/** The plan as the player writes it. The words are saved with the game; the rest is this tab's. */
export interface Planning {
  rows: Accessor<PlanRow[]>;
  advice: Accessor<string>;
  /** The row that letters go to. */
  current: Accessor<number>;
  /** Whether the next typed letter starts that row's word afresh, as in a spreadsheet's cell. */
  isReplacing: Accessor<boolean>;
  /** Whether tapping a card spells, as it must where there is no keyboard. */
  isSpelling: Accessor<boolean>;
  pressRow(row: number): void;
  clearRow(row: number): void;
  stopSpelling(): void;
  step(by: number): void;
  type(letters: string): void;
  refuse(reason: string): void;
  add(letter: string): void;
  deleteLetter(): void;
  takeOffer(row: number): void;
}

export function createPlanning(props: ScreenProps): Planning {
  const [current, setCurrent] = createSignal(0);
  const [isReplacing, setReplacing] = createSignal(true);
  const [isSpelling, setSpelling] = createSignal(false);
  const words = (): WordJudge => props.dictionary.words.data() ?? ANY_WORD;
  const rows = createMemo(() => rowsOf(props.play, words()));
  const advice = createMemo(() =>
    adviceOn(props.play, current(), words(), props.dictionary.explain),
  );

  function edit(row: number, change: (word: string) => string): void {
    setReplacing(false);
    props.tryChange((play) => planWord(play, row, change(planOf(play)[row] ?? "")));
  }

  function spellIn(row: number): void {
    setCurrent(row);
    setReplacing(false);
    setSpelling(true);
  }

  function stopSpelling(): void {
    if (isSpelling()) announce(advice());
    setSpelling(false);
  }

  function step(by: number): void {
    const row = (current() + by + WORDS_PER_ROUND) % WORDS_PER_ROUND;
    announce(`${advice()} Word ${row + 1}: ${rows()[row]?.word || "empty"}.`);
    setCurrent(row);
    setReplacing(true);
    setSpelling(false);
  }

  function type(letters: string): void {
    const isFresh = isReplacing();
    edit(current(), (word) =>
      isFresh && letters !== word && letters.startsWith(word)
        ? letters.slice(word.length)
        : letters,
    );
  }

  function takeOffer(row: number): void {
    const offer = rows()[row]?.offer;
    setSpelling(false);
    if (offer && props.tryChange((play) => completeRow(play, row)))
      announce(`Staged: ${describeSwaps(props.play, offer)}. ${advice()}`);
  }

  return {
    rows,
    advice,
    current,
    isReplacing,
    isSpelling,
    pressRow: (row) => (isSpelling() && row === current() ? stopSpelling() : spellIn(row)),
    clearRow(row) {
      spellIn(row);
      edit(row, () => "");
    },
    stopSpelling,
    step,
    type,
    refuse: (reason) => void props.tryChange(() => reason),
    add: (letter) => edit(current(), (word) => word + letter),
    deleteLetter: () => edit(current(), (word) => word.slice(0, -1)),
    takeOffer,
  };
}
