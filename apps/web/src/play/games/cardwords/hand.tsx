import type { JSX } from "@solidjs/web";
import { type Card, EXTRAS, NO_EXTRAS_BONUS } from "@wordhand/engine/cardwords";
import { createMemo } from "solid-js";
import { announce } from "../../../shared/ui/page.tsx";
import { CardGrid } from "../../table/card-grid.tsx";
import { isShortcut, onTable } from "../../table/keys.ts";
import { CardButtons } from "./cards.tsx";
import { tap, toggleExtra } from "./moves.ts";
import { cardName, cardsOf, letterId, type ScreenProps, spellingOf } from "./play.ts";

export function Hand(props: {
  screen: ScreenProps;
  label: string;
  cards: readonly Card[];
}): JSX.Element {
  const isSpent = (card: Card): boolean =>
    !props.screen.play.hand.includes(card) && !props.screen.state.extras.includes(card);
  const spelling = createMemo(() => spellingOf(props.screen.play));
  return (
    <CardGrid label={props.label} cards={props.cards} columns={4} parts={2}>
      {(card, slot, tabindex) => (
        <CardButtons
          card={card()}
          order={slot}
          tabindex={tabindex}
          playing={props.screen.play.draft[spelling().indexOf(card())]?.letter}
          spent={isSpent(card())}
          isPointedAt={(letter) =>
            Boolean(props.screen.pointAt?.includes(letterId(card(), letter)))
          }
          onPress={(letter) => props.screen.tryChange((play) => tap(play, card(), letter))}
        />
      )}
    </CardGrid>
  );
}

export function pressExtra(screen: ScreenProps, extra: Card): void {
  if (!screen.tryChange((play) => toggleExtra(play, extra))) return;
  announce(`Extra ${cardName(extra)} ${cardsOf(screen.play).includes(extra) ? "in" : "out"}.`);
}

/** The four extras, in a tray of their own. The keys 1 to 4 choose them. */
export function Extras(props: { screen: ScreenProps }): JSX.Element {
  onTable("keydown", (event) => {
    // On AZERTY the top row types "&é\"'" unless Shift is held, so it goes by position.
    const digit = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key;
    const extra = props.screen.play.deal.extras[Number(digit) - 1];
    if (!extra || isShortcut(event) || event.altKey || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) pressExtra(props.screen, extra);
  });

  return (
    <div class="extras">
      <p>
        <b>Extras</b>{" "}
        <small>
          {props.screen.state.extras.length === EXTRAS
            ? `+${NO_EXTRAS_BONUS} if none is used`
            : `${props.screen.state.extras.length || "None"} left`}
        </small>
      </p>
      <Hand screen={props.screen} label="Extras" cards={props.screen.play.deal.extras} />
    </div>
  );
}
