import { WORDS_PER_ROUND } from "@wordhand/engine/decks";
import { type Accessor, createMemo, createSignal } from "solid-js";
import { announce } from "../../../../shared/ui/page.tsx";
import { type Play, planOf, type Screen } from "../common/play.ts";
import { dropRow, planWord } from "./moves.ts";
import {
  describeSwaps,
  type Offer,
  type Outlook,
  outlookOf,
  type PlanRow,
  rowsOf,
} from "./plan.ts";

/** The plan as the player writes it. The words are saved with the game; the rest is this tab's. */
export interface Planning {
  rows: Accessor<PlanRow[]>;
  offer: Accessor<Offer | undefined>;
  /** What is wrong with the row in hand, or with the plan. */
  advice: Accessor<string | undefined>;
  /** The row that letters go to. */
  current: Accessor<number>;
  /** Whether the next typed letter starts that row's word afresh, as in a spreadsheet's cell. */
  isReplacing: Accessor<boolean>;
  /** Whether tapping a card spells, as it must where there is no keyboard. */
  isSpelling: Accessor<boolean>;
  canAddRow: Accessor<boolean>;
  addRow(): void;
  pressRow(row: number): void;
  clearRow(row: number): void;
  stopSpelling(): void;
  step(by: number): void;
  type(letters: string): void;
  add(letter: string): void;
  deleteLetter(): void;
  takeOffer(): void;
}

export function createPlanning(screen: Screen): Planning {
  const { dictionary, tryChange } = screen;
  const [chosen, setCurrent] = createSignal(0);
  const [isReplacing, setReplacing] = createSignal(false);
  const [isSpelling, setSpelling] = createSignal(false);

  function outlookFor(play: Play): Outlook {
    const words = dictionary.words.data();
    return words ? outlookOf(play, { words, everyday: screen.everyday }) : {};
  }
  const rows = createMemo(() => rowsOf(screen.play, dictionary.words.data() ?? new Set()));
  const outlook = createMemo(() => outlookFor(screen.play));
  // Another tab may have taken a row away.
  const current = createMemo(() => Math.min(chosen(), rows().length - 1));
  const canAddRow = (): boolean =>
    rows().length < WORDS_PER_ROUND && rows().every(({ word }) => word);

  const advice = createMemo(() => {
    const { word = "", refusal } = rows()[current()] ?? {};
    // A word that is being spelt is bound to be too short at first.
    const isWrong = refusal && refusal.code !== "too-short" && dictionary.words.data();
    return isWrong ? dictionary.explain(refusal, word) : outlook().obstacle;
  });

  function edit(row: number, change: (word: string) => string): void {
    setReplacing(false);
    tryChange((play) => planWord(play, row, change(planOf(play)[row] ?? "")));
  }

  function goTo(row: number, by: "touch" | "keys"): void {
    setCurrent(row);
    setReplacing(by === "keys");
    setSpelling(by === "touch");
  }

  function addRow(by: "touch" | "keys"): void {
    const row = rows().length;
    goTo(row, by);
    edit(row, () => "");
  }

  function stopSpelling(): void {
    const said = isSpelling() && advice();
    if (said) announce(said);
    setSpelling(false);
  }

  function step(by: number): void {
    const isOnward = current() + by === rows().length && canAddRow();
    const row = isOnward ? rows().length : (current() + by + rows().length) % rows().length;
    announce(`${advice() ?? ""} Word ${row + 1}: ${rows()[row]?.word || "empty"}.`);
    if (isOnward) addRow("keys");
    else goTo(row, "keys");
  }

  function type(letters: string): void {
    const isFresh = isReplacing();
    edit(current(), (word) =>
      isFresh && letters !== word && letters.startsWith(word)
        ? letters.slice(word.length)
        : letters,
    );
  }

  function takeOffer(): void {
    const { offer } = outlook();
    setSpelling(false);
    if (offer && tryChange((play) => outlookFor(play).offer?.after ?? play))
      announce(`${describeSwaps(offer)}: done.`);
  }

  return {
    rows,
    offer: () => outlook().offer,
    advice,
    current,
    isReplacing,
    isSpelling,
    canAddRow,
    addRow: () => addRow("touch"),
    pressRow: (row) => (isSpelling() && row === current() ? stopSpelling() : goTo(row, "touch")),
    clearRow(row) {
      setSpelling(false);
      tryChange((play) => dropRow(play, row));
    },
    stopSpelling,
    step,
    type,
    add: (letter) => edit(current(), (word) => word + letter),
    deleteLetter: () => edit(current(), (word) => word.slice(0, -1)),
    takeOffer,
  };
}
