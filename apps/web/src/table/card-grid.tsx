import type { JSX } from "@solidjs/web";
import { type Accessor, createSignal, For } from "solid-js";

interface CardGridProps<Card> {
  label: string;
  cards: readonly Card[];
  columns: number;
  /** Draws one card as a button, with the given `tabindex`. */
  children(card: Accessor<Card>, slot: number, tabindex: Accessor<number>): JSX.Element;
  /** If given, Shift and an arrow key move the focused card. */
  onExchange?(from: number, to: number): void;
}

/** Cards in rows. The grid is one tab stop, and the arrow keys move within it. */
export function CardGrid<Card>(props: CardGridProps<Card>): JSX.Element {
  const [focused, setFocused] = createSignal(0);
  const buttonsIn = (grid: Element): Element[] => [...grid.querySelectorAll("button")];

  function onKeyDown(event: KeyboardEvent & { currentTarget: Element; target: Element }): void {
    const { columns } = props;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const buttons = buttonsIn(event.currentTarget);
    const from = buttons.indexOf(event.target);
    const next = buttons[from + step];
    if (!(next instanceof HTMLElement)) return;
    if (event.shiftKey) props.onExchange?.(from, from + step);
    next.focus();
  }

  return (
    <fieldset
      class="cards"
      aria-label={props.label}
      style={{ "--columns": props.columns }}
      onKeyDown={onKeyDown}
      onFocusIn={(event) => setFocused(buttonsIn(event.currentTarget).indexOf(event.target))}
    >
      <For each={props.cards} keyed={false}>
        {(card, slot) => props.children(card, slot, () => (focused() === slot ? 0 : -1))}
      </For>
    </fieldset>
  );
}
