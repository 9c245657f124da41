import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { counted } from "../../../../shared/ui/format.ts";
import { WordCards } from "../../../../shared/ui/letter-cards.tsx";
import { Prose } from "../../../../shared/ui/translation.tsx";
import { showMeaning } from "../../../../shared/words/word.tsx";
import { WordInput } from "../../../table/word-input.tsx";
import type { Play } from "../common/play.ts";
import { describeSwaps, offerLabel, priceOf } from "./advice.ts";
import type { PlanRow } from "./plan.ts";
import type { Planning } from "./planning.ts";

interface PlanProps {
  play: Play;
  planning: Planning;
}

function labelOf({ word, points, missing }: PlanRow, index: number): string {
  const facts = [points && counted(points, "point"), missing && `needs ${[...missing].join(" ")}`];
  return [`Word ${index + 1}: ${word || "empty"}`, ...facts].filter(Boolean).join(", ");
}

function Row(props: PlanProps & { row: PlanRow; index: number }): JSX.Element {
  let opener: HTMLButtonElement | undefined;
  const isCurrent = (): boolean => props.planning.current() === props.index;
  const isOpen = (): boolean => isCurrent() && props.planning.isSpelling();

  function takeOffer(event: MouseEvent): void {
    // The button goes once its swaps are staged, and would take the focus with it.
    if (document.activeElement === event.currentTarget) opener?.focus();
    props.planning.takeOffer(props.index);
  }

  return (
    <li
      class={{
        current: isCurrent(),
        open: isOpen(),
        replacing: isCurrent() && props.planning.isReplacing(),
      }}
    >
      <button
        ref={opener}
        type="button"
        class="planned"
        aria-label={labelOf(props.row, props.index)}
        aria-pressed={isOpen() ? "true" : "false"}
        onClick={() => props.planning.pressRow(props.index)}
      >
        <Show
          when={props.row.word}
          fallback={
            <span class="muted">{isOpen() ? "Tap cards or type" : "Tap to plan a word"}</span>
          }
        >
          <WordCards
            word={props.row.word}
            cards={props.row.spelling.map(({ card }) => (card === null ? null : undefined))}
          />
        </Show>
      </button>
      {/* A tap on the word itself is for spelling, so its meaning has a button of its own. */}
      <Show when={isOpen() && props.row.points}>
        <button
          type="button"
          class="meaning"
          aria-label={`What does ${props.row.word} mean?`}
          aria-haspopup="dialog"
          onClick={() => showMeaning(props.row.word)}
        >
          ?
        </button>
      </Show>
      <Show when={props.row.offer}>
        {(offer) => (
          <button
            type="button"
            class="offer"
            title={describeSwaps(props.play, offer())}
            onClick={takeOffer}
          >
            <Prose text={offerLabel(props.play, offer())} /> <small>{priceOf(offer())}</small>
          </button>
        )}
      </Show>
      <b class={{ uncounted: props.row.missing !== "" }} aria-hidden="true">
        {props.row.points}
      </b>
      <button
        type="button"
        class="icon"
        aria-label={isOpen() ? "Delete letter" : `Clear word ${props.index + 1}`}
        onClick={() =>
          isOpen() ? props.planning.deleteLetter() : props.planning.clearRow(props.index)
        }
      >
        {isOpen() ? "←" : "×"}
      </button>
    </li>
  );
}

/** Three rows in which to plan the next round. Enter and the up and down arrows change row. */
export function PlanRows(props: PlanProps): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    props.planning.step(by);
  }

  return (
    <fieldset class="plan writing" aria-label="Your plan" data-quick-taps onKeyDown={onKeyDown}>
      <WordInput
        label={`Planned word ${props.planning.current() + 1}`}
        value={props.planning.rows()[props.planning.current()]?.word ?? ""}
        onChange={props.planning.type}
        onRefuse={props.planning.refuse}
        onEnter={() => props.planning.step(1)}
      />
      <ol>
        <For each={props.planning.rows()} keyed={false}>
          {(row, index) => <Row {...props} row={row()} index={index} />}
        </For>
      </ol>
    </fieldset>
  );
}
