import { type Accessor, createSignal } from "solid-js";
import { announce } from "../../../../shared/ui/page.tsx";
import { type Card, exchange, letterOf, type ScreenProps } from "../common/play.ts";
import { isStaged, stage, stagedHand, undo } from "./moves.ts";

/** The card that the player has selected: an upgrade, or the one at a place in the deck. */
type Selected = { upgrade?: Card; slot?: number };

/** What a tap or a drop means in the market, which depends on what is already selected. */
export interface Selection {
  selected: Accessor<Selected>;
  clear(): void;
  pressUpgrade(upgrade: Card): void;
  pressDeck(slot: number): void;
  /**
   * A drag between two places. The deck's places are numbered from 0, and an upgrade's place is its
   * own number, which is higher than any of those.
   */
  drop(from: number, to: number): void;
}

export function createSelection(props: ScreenProps): Selection {
  const [selected, setSelected] = createSignal<Selected>({});
  const letter = (card: Card | undefined): string => letterOf(props.play.deal, card ?? -1);
  const clear = (): void => void setSelected({});

  function select(next: Selected): void {
    setSelected(next);
    // Clears the last refusal.
    props.tryChange((same) => same);
  }

  function swap(upgrade: Card, slot: number): void {
    if (!props.tryChange((play) => stage(play, upgrade, slot))) return;
    clear();
    announce(`${letter(upgrade)} replaces ${letter(props.play.hand[slot])}.`);
  }

  function takeBack(upgrade: Card): void {
    clear();
    if (props.tryChange((play) => undo(play, upgrade)))
      announce(`${letter(upgrade)} is back in the market.`);
  }

  function move(from: number, to: number): void {
    clear();
    props.tryChange((play) => exchange(play, from, to));
  }

  function pressUpgrade(upgrade: Card): void {
    const { slot } = selected();
    if (isStaged(props.play, upgrade)) takeBack(upgrade);
    else if (slot !== undefined) swap(upgrade, slot);
    else select(selected().upgrade === upgrade ? {} : { upgrade });
  }

  function pressDeck(slot: number): void {
    const { upgrade, slot: from } = selected();
    const card = stagedHand(props.play)[slot] ?? 0;
    if (upgrade !== undefined) swap(upgrade, slot);
    else if (from !== undefined) move(from, slot);
    else if (isStaged(props.play, card)) takeBack(card);
    else select({ slot });
  }

  function drop(from: number, to: number): void {
    const isInDeck = (place: number): boolean => place < props.play.hand.length;
    if (isInDeck(from) && isInDeck(to)) move(from, to);
    else if (isInDeck(to)) swap(from, to);
    else if (stagedHand(props.play)[from] === to) takeBack(to);
    else if (isInDeck(from)) swap(to, from);
  }

  return { selected, clear, pressUpgrade, pressDeck, drop };
}
