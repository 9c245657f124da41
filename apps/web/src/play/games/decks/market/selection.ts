import { LONGEST_WORD } from "@wordhand/engine/decks";
import { type Accessor, createSignal } from "solid-js";
import { announce } from "../../../../shared/ui/page.tsx";
import { type Card, exchange, letterOf, type ScreenProps } from "../common/play.ts";
import { stage, stagedHand, swapsOf, undo } from "./moves.ts";

/** The card that the player has selected: an upgrade, or the one at a place in the deck. */
type Selected = { upgrade?: Card; slot?: number };

/** What a tap or a drop means in the market, which depends on what is already selected. */
export interface Selection {
  selected: Accessor<Selected>;
  /** The word being tried, and whether taps add to it. */
  tried: Accessor<string>;
  spelling: Accessor<boolean>;
  setTried(word: string): void;
  toggleSpelling(): void;
  clear(): void;
  pressUpgrade(upgrade: Card): void;
  pressDeck(slot: number): void;
  swap(upgrade: Card, slot: number): void;
  move(from: number, to: number): void;
}

export function createSelection(props: ScreenProps): Selection {
  const [selected, setSelected] = createSignal<Selected>({});
  const [tried, setTried] = createSignal("");
  const [spelling, setSpelling] = createSignal(false);
  const letter = (card: Card | undefined): string => letterOf(props.play.deal, card ?? -1);
  const isStaged = (card: Card): boolean => swapsOf(props.play).some((one) => one.in === card);

  function select(next: Selected): void {
    setSelected(next);
    // Clears the last refusal.
    props.tryChange((same) => same);
  }

  function swap(upgrade: Card, slot: number): void {
    if (!props.tryChange((play) => stage(play, upgrade, slot))) return;
    setSelected({});
    announce(`${letter(upgrade)} replaces ${letter(props.play.hand[slot])}.`);
  }

  function takeBack(upgrade: Card): void {
    setSelected({});
    if (props.tryChange((play) => undo(play, upgrade)))
      announce(`${letter(upgrade)} is back in the market.`);
  }

  function move(from: number, to: number): void {
    setSelected({});
    props.tryChange((play) => exchange(play, from, to));
  }

  function spell(card: Card): void {
    setTried((word) => (word + letter(card)).slice(0, LONGEST_WORD));
  }

  function pressUpgrade(upgrade: Card): void {
    const { slot } = selected();
    if (spelling()) spell(upgrade);
    else if (isStaged(upgrade)) takeBack(upgrade);
    else if (slot !== undefined) swap(upgrade, slot);
    else select(selected().upgrade === upgrade ? {} : { upgrade });
  }

  function pressDeck(slot: number): void {
    const { upgrade, slot: from } = selected();
    const card = stagedHand(props.play)[slot] ?? 0;
    if (spelling()) spell(card);
    else if (upgrade !== undefined) swap(upgrade, slot);
    else if (from !== undefined) move(from, slot);
    else if (isStaged(card)) takeBack(card);
    else select({ slot });
  }

  function toggleSpelling(): void {
    if (!spelling()) setTried("");
    setSpelling(!spelling());
    select({});
  }

  const clear = (): void => void setSelected({});
  return {
    selected,
    tried,
    spelling,
    setTried,
    toggleSpelling,
    clear,
    pressUpgrade,
    pressDeck,
    swap,
    move,
  };
}
