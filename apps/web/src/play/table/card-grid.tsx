import type { JSX } from "@solidjs/web";
import { type Accessor, createSignal, For } from "solid-js";

interface CardGridProps<Card> {
  label: string;
  cards: readonly Card[];
  columns: number;
  /** How many buttons make a card, one above another, if more than one. */
  parts?: number;
  /** Draws one card, giving each of its buttons its `tabindex`. */
  children(card: Accessor<Card>, slot: number, tabindex: (part?: number) => number): JSX.Element;
  /** If given, Shift and an arrow key move the focused card. */
  onExchange?(from: number, to: number): void;
}

/** Cards in rows. The grid is one tab stop, and the arrow keys move within it. */
export function CardGrid<Card>(props: CardGridProps<Card>): JSX.Element {
  const [focused, setFocused] = createSignal(0);
  const parts = (): number => props.parts ?? 1;
  const buttonsIn = (grid: Element): Element[] => [...grid.querySelectorAll("button")];

  function onKeyDown(event: KeyboardEvent & { currentTarget: Element; target: Element }): void {
    const buttons = buttonsIn(event.currentTarget);
    const from = buttons.indexOf(event.target);
    const nextRow = (props.columns - 1) * parts() + 1;
    const step = {
      ArrowLeft: -parts(),
      ArrowRight: parts(),
      ArrowUp: from % parts() ? -1 : -nextRow,
      ArrowDown: (from + 1) % parts() ? 1 : nextRow,
    }[event.key];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const next = buttons[from + step];
    if (!(next instanceof HTMLElement)) return;
    if (event.shiftKey) props.onExchange?.(from, from + step);
    next.focus();
  }

  return (
    <fieldset
      class="cards"
      data-quick-taps
      aria-label={props.label}
      style={{
        "--columns": props.columns,
        "--rows": Math.ceil(props.cards.length / props.columns),
      }}
      onKeyDown={onKeyDown}
      onFocusIn={(event) => setFocused(buttonsIn(event.currentTarget).indexOf(event.target))}
    >
      <For each={props.cards} keyed={false}>
        {(card, slot) =>
          props.children(card, slot, (part = 0) => (focused() === slot * parts() + part ? 0 : -1))
        }
      </For>
    </fieldset>
  );
}
