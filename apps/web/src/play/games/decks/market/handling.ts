import { LONGEST_WORD } from "@wordhand/engine/decks";
import { type Accessor, createSignal } from "solid-js";
import { announce } from "../../../../shared/ui/page.tsx";
import { type Card, exchange, letterOf, type SceneProps } from "../common/play.ts";
import { stage, stagedHand, swapsOf, undo } from "./moves.ts";

/** The card that the player has picked up: an upgrade, or the one at a place in the deck. */
type Held = { upgrade?: Card; slot?: number };

/** What a tap or a drop means in the market, which depends on what is already held. */
export interface Handling {
  held: Accessor<Held>;
  /** The word being tried, and whether taps add to it. */
  tried: Accessor<string>;
  spelling: Accessor<boolean>;
  setTried(word: string): void;
  toggleSpelling(): void;
  putDown(): void;
  pressUpgrade(upgrade: Card): void;
  pressDeck(slot: number): void;
  swap(upgrade: Card, slot: number): void;
  move(from: number, to: number): void;
}

export function createHandling(props: SceneProps): Handling {
  const [held, setHeld] = createSignal<Held>({});
  const [tried, setTried] = createSignal("");
  const [spelling, setSpelling] = createSignal(false);
  const letter = (card: Card | undefined): string => letterOf(props.play.deal, card ?? -1);
  const isStaged = (card: Card): boolean => swapsOf(props.play).some((one) => one.in === card);

  function hold(next: Held): void {
    setHeld(next);
    // Clears the last refusal.
    props.act((same) => same);
  }

  function swap(upgrade: Card, slot: number): void {
    if (!props.act((play) => stage(play, upgrade, slot))) return;
    setHeld({});
    announce(`${letter(upgrade)} replaces ${letter(props.play.hand[slot])}.`);
  }

  function takeBack(upgrade: Card): void {
    setHeld({});
    if (props.act((play) => undo(play, upgrade)))
      announce(`${letter(upgrade)} is back in the market.`);
  }

  function move(from: number, to: number): void {
    setHeld({});
    props.act((play) => exchange(play, from, to));
  }

  function spell(card: Card): void {
    setTried((word) => (word + letter(card)).slice(0, LONGEST_WORD));
  }

  function pressUpgrade(upgrade: Card): void {
    const { slot } = held();
    if (spelling()) spell(upgrade);
    else if (isStaged(upgrade)) takeBack(upgrade);
    else if (slot !== undefined) swap(upgrade, slot);
    else hold(held().upgrade === upgrade ? {} : { upgrade });
  }

  function pressDeck(slot: number): void {
    const { upgrade, slot: from } = held();
    const card = stagedHand(props.play)[slot] ?? 0;
    if (spelling()) spell(card);
    else if (upgrade !== undefined) swap(upgrade, slot);
    else if (from !== undefined) move(from, slot);
    else if (isStaged(card)) takeBack(card);
    else hold({ slot });
  }

  function toggleSpelling(): void {
    if (!spelling()) setTried("");
    setSpelling(!spelling());
    hold({});
  }

  const putDown = (): void => void setHeld({});
  return {
    held,
    tried,
    spelling,
    setTried,
    toggleSpelling,
    putDown,
    pressUpgrade,
    pressDeck,
    swap,
    move,
  };
}
