import type { JSX } from "@solidjs/web";
import { createSignal } from "solid-js";
import { announce } from "../../../../shared/ui/page.tsx";
import { CardGrid } from "../../../table/card-grid.tsx";
import { onTable } from "../../../table/keys.ts";
import { CardButton } from "../common/cards.tsx";
import {
  type Card,
  exchange,
  letterOf,
  type ScreenProps,
  shuffle,
  sort,
  textOf,
} from "../common/play.ts";
import { deleteLetter, resetRound, tap, usesCard } from "./moves.ts";

/** The deck during a round, with the tools for arranging it and taking cards back. */
export function Deck(props: ScreenProps): JSX.Element {
  /** While taps move cards instead of spelling: the place of the one picked up, if any. */
  const [moving, setMoving] = createSignal<{ from?: number }>();

  function exchangeCards(from: number, to: number): void {
    props.tryChange((play) => exchange(play, from, to));
    setMoving(undefined);
  }

  function press(card: Card, slot: number): void {
    const from = moving()?.from;
    if (!moving()) props.tryChange((play) => tap(play, card));
    else if (from === undefined) setMoving({ from: slot });
    else exchangeCards(from, slot);
  }

  onTable("keydown", ({ key }) => key === "Escape" && setMoving(undefined));

  function wordUsing(card: Card): string | undefined {
    const word = props.play.words.find((spelling) => usesCard(spelling, card));
    return word && `used in ${textOf(word)}`;
  }

  const tool = (
    label: string,
    move: Parameters<ScreenProps["tryChange"]>[0],
    said?: string,
  ): JSX.Element => (
    <button type="button" onClick={() => props.tryChange(move) && said && announce(said)}>
      {label}
    </button>
  );

  return (
    <>
      <CardGrid label="Your deck" cards={props.play.hand} columns={5} onExchange={exchangeCards}>
        {(card, slot, tabindex) => (
          <CardButton
            card={card()}
            letter={letterOf(props.play.deal, card())}
            slot={slot}
            order={slot}
            tabindex={tabindex()}
            picked={moving() ? moving()?.from === slot : usesCard(props.play.draft, card())}
            spent={wordUsing(card())}
            pointedAt={props.pointAt?.includes(card())}
            onPress={() => press(card(), slot)}
            onDrop={(to) => exchangeCards(slot, to)}
          />
        )}
      </CardGrid>
      <div class="tools" data-quick-taps>
        {tool("Shuffle", (play) => shuffle(play, Math.random), "Shuffled.")}
        {tool("Sort", sort, "Sorted, vowels first.")}
        <button
          type="button"
          aria-pressed={moving() ? "true" : "false"}
          onClick={() => setMoving(moving() ? undefined : {})}
        >
          {moving() ? "Tap two" : "Move"}
        </button>
        {tool("Delete", deleteLetter)}
        {tool("Reset Round", resetRound, "Round reset.")}
      </div>
    </>
  );
}
