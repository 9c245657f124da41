import { type Accessor, createSignal } from "solid-js";
import { announce } from "../../../../shared/ui/page.tsx";
import { type Card, exchange, letterOf } from "../../../table/rack.ts";
import type { Screen } from "../common/play.ts";
import { isStaged, stage, stagedHand, undo } from "./moves.ts";

/** The card that the player has selected: one for sale, or the one at a place in the deck. */
type Selected = { forSale?: Card; slot?: number };

/** What a tap or a drop means in the market, which depends on what is already selected. */
export interface Selection {
  selected: Accessor<Selected>;
  clear(): void;
  pressForSale(forSale: Card): void;
  pressOwn(slot: number): void;
  /**
   * A drag between two places. The deck's places are numbered from 0, and a card for sale has its
   * own number, which is higher than any of those.
   */
  drop(from: number, to: number): void;
}

export function createSelection(screen: Screen): Selection {
  const [selected, setSelected] = createSignal<Selected>({});
  const letter = (card: Card | undefined): string => letterOf(screen.play, card ?? -1);
  const clear = (): void => void setSelected({});

  function select(next: Selected): void {
    setSelected(next);
    // Clears the last refusal.
    screen.tryChange((same) => same);
  }

  function swap(forSale: Card, slot: number): void {
    if (!screen.tryChange((play) => stage(play, forSale, slot))) return;
    clear();
    announce(`${letter(forSale)} replaces ${letter(screen.play.hand[slot])}.`);
  }

  function takeBack(forSale: Card): void {
    clear();
    if (screen.tryChange((play) => undo(play, forSale)))
      announce(`${letter(forSale)} is back on sale.`);
  }

  function move(from: number, to: number): void {
    clear();
    screen.tryChange((play) => exchange(play, from, to));
  }

  function pressForSale(forSale: Card): void {
    const { slot } = selected();
    if (isStaged(screen.play, forSale)) takeBack(forSale);
    else if (slot !== undefined) swap(forSale, slot);
    else select(selected().forSale === forSale ? {} : { forSale });
  }

  function pressOwn(slot: number): void {
    const { forSale, slot: from } = selected();
    const card = stagedHand(screen.play)[slot] ?? 0;
    if (forSale !== undefined) swap(forSale, slot);
    else if (from !== undefined) move(from, slot);
    else if (isStaged(screen.play, card)) takeBack(card);
    else select({ slot });
  }

  function drop(from: number, to: number): void {
    const isInDeck = (place: number): boolean => place < screen.play.hand.length;
    if (isInDeck(from) && isInDeck(to)) move(from, to);
    else if (isInDeck(to)) swap(from, to);
    else if (stagedHand(screen.play)[from] === to) takeBack(to);
    else if (isInDeck(from)) swap(to, from);
  }

  return { selected, clear, pressForSale, pressOwn, drop };
}
