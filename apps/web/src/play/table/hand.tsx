/** Letter cards to tap and drag. They stay mounted while a game changes what they are for. */

import type { JSX } from "@solidjs/web";
import { letterPoints } from "@wordhand/engine/decks";
import { type Accessor, createMemo, createSignal } from "solid-js";
import { counted } from "../../shared/ui/format.ts";
import { Face, kindOf } from "../../shared/ui/letter-cards.tsx";
import { announce } from "../../shared/ui/page.tsx";
import type { TryChange } from "./actions.ts";
import { CardGrid } from "./card-grid.tsx";
import { followDrag } from "./gestures.ts";
import { onTable } from "./keys.ts";
import type { MenuAction } from "./menu.tsx";
import {
  type Card,
  exchange,
  letterOf,
  type Rack,
  sort,
  tap,
  usesCard,
  wordUsing,
} from "./rack.ts";

interface CardLook {
  picked?: boolean;
  /** Where the card has gone, if it has left a hollow. */
  spent?: string;
  /** The letter that it replaces. */
  was?: string;
  /** A class that marks it out, and the same in words. */
  mark?: string;
  note?: string;
}

/** What some cards are for just now: how each looks, and what pressing or dropping it does. */
export interface CardRole {
  lookOf(card: Card, slot: number): CardLook;
  /** Absent while the cards are only to be looked at. */
  press?(card: Card, slot: number): void;
  drop?(from: number, to: number): void;
}

interface HandProps {
  label: string;
  letters: string;
  cards: readonly Card[];
  columns: number;
  role: CardRole | undefined;
  /** The number of its first place, where cards are dragged between two grids. */
  firstSlot?: number;
  pointAt?: readonly Card[];
}

export function Hand(props: HandProps): JSX.Element {
  const drop = (from: number, to: number): void => props.role?.drop?.(from, to);
  return (
    <CardGrid
      label={props.label}
      cards={props.cards}
      columns={props.columns}
      onExchange={props.firstSlot ? undefined : drop}
    >
      {(card, order, tabindex) => {
        const slot = (): number => (props.firstSlot ?? 0) + order;
        const letter = createMemo(() => letterOf(props, card()));
        const look = createMemo(() => props.role?.lookOf(card(), slot()) ?? {}, {
          equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
        });
        const label = (): string => {
          const { was, spent } = look();
          const facts = [was && `was ${was}`, counted(letterPoints(letter()), "point"), spent];
          return [letter(), ...facts].filter(Boolean).join(", ");
        };
        return (
          <button
            type="button"
            class={[
              "card",
              kindOf(letter()),
              look().mark,
              {
                spent: Boolean(look().spent),
                staged: Boolean(look().was),
                pointed: Boolean(props.pointAt?.includes(card())),
              },
            ]}
            style={{ "--order": order }}
            data-card={look().spent ? undefined : card()}
            data-slot={slot()}
            tabindex={tabindex()}
            aria-label={label()}
            aria-pressed={look().picked ? "true" : "false"}
            aria-disabled={props.role?.press ? undefined : "true"}
            title={look().note}
            onClick={() => props.role?.press?.(card(), slot())}
            onPointerDown={(event) =>
              props.role?.drop && followDrag(event, event.currentTarget, (to) => drop(slot(), to))
            }
          >
            <Face letter={letter()} was={look().was} />
          </button>
        );
      }}
    </CardGrid>
  );
}

export interface SpellingRole extends CardRole {
  /** Ways to rearrange the cards without dragging, for the table's menu. */
  actions: readonly MenuAction[];
  /** What to do next, while taps move cards instead of spelling. */
  hint: Accessor<string | undefined>;
}

/** Cards that spell when they are tapped, and change places when they are dragged. */
export function createSpellingRole<R extends Rack>(
  rack: Accessor<R>,
  tryChange: TryChange<R>,
): SpellingRole {
  /** While taps move cards: the place of the one picked up, if any. */
  const [moving, setMoving] = createSignal<{ from?: number }>();
  onTable("keydown", ({ key }) => key === "Escape" && setMoving(undefined));

  function drop(from: number, to: number): void {
    setMoving(undefined);
    tryChange((before) => exchange(before, from, to));
  }

  return {
    lookOf(card, slot) {
      if (moving()) return { picked: moving()?.from === slot, mark: "held" };
      const word = wordUsing(rack(), card);
      return { picked: usesCard(rack().draft, card), spent: word && `used in ${word}` };
    },
    press(card, slot) {
      const from = moving()?.from;
      if (!moving()) tryChange((before) => tap(before, card));
      else if (from === undefined) setMoving({ from: slot });
      else drop(from, slot);
    },
    drop,
    actions: [
      { label: "Sort cards", run: () => tryChange(sort) && announce("Sorted, vowels first.") },
      { label: "Move a card", run: () => setMoving({}) },
    ],
    hint: () => moving() && "Tap two cards, and they change places.",
  };
}
