import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { counted } from "../../../../shared/ui/format.ts";
import { WordCards } from "../../../../shared/ui/letter-cards.tsx";
import { Prose } from "../../../../shared/ui/translation.tsx";
import { showMeaning } from "../../../../shared/words/word.tsx";
import { DeleteIcon } from "../../../table/parts.tsx";
import { WordInput } from "../../../table/word-input.tsx";
import { describeSwaps, offerLabel, type PlanRow } from "./plan.ts";
import type { Planning } from "./planning.ts";

function labelOf({ word, points, missing }: PlanRow, index: number): string | undefined {
  if (!word) return undefined;
  const facts = [points && counted(points, "point"), missing && `needs ${[...missing].join(" ")}`];
  return [`Word ${index + 1}: ${word}`, ...facts].filter(Boolean).join(", ");
}

function Row(props: { planning: Planning; row: PlanRow; index: number }): JSX.Element {
  const { planning, index } = props;
  const isCurrent = (): boolean => planning.current() === index;
  const isOpen = (): boolean => isCurrent() && planning.isSpelling();

  return (
    <li class={{ current: isCurrent(), open: isOpen(), replacing: planning.isReplacing() }}>
      <button
        type="button"
        class="planned"
        aria-label={labelOf(props.row, index)}
        aria-pressed={isOpen() ? "true" : "false"}
        onClick={() => planning.pressRow(index)}
      >
        <Show
          when={props.row.word}
          fallback={<span class="empty">{isOpen() ? "Tap any cards" : "Try a word"}</span>}
        >
          <WordCards
            word={props.row.word}
            cards={props.row.spelling.map(({ card }) => (card === null ? null : undefined))}
          />
        </Show>
      </button>
      {/* A tap on the word itself is for spelling, so its points are what open its meaning. */}
      <Show when={props.row.points}>
        <button
          type="button"
          class="word worth"
          aria-label={`${props.row.points} points. What does ${props.row.word} mean?`}
          aria-haspopup="dialog"
          onClick={() => showMeaning(props.row.word)}
        >
          {props.row.points}
        </button>
      </Show>
      <Show when={props.row.word || isOpen() || index > 0}>
        <button
          type="button"
          class="icon"
          aria-label={isOpen() ? "Delete" : `Clear word ${index + 1}`}
          onClick={() => (isOpen() ? planning.deleteLetter() : planning.clearRow(index))}
        >
          {isOpen() ? <DeleteIcon /> : "×"}
        </button>
      </Show>
    </li>
  );
}

interface PlanRowsProps {
  planning: Planning;
  onRefuse(reason: string): void;
}

/** A row in which to try a word, with more on request. Enter and the arrows change row. */
export function PlanRows(props: PlanRowsProps): JSX.Element {
  const { planning } = props;
  const isInUse = (): boolean => planning.isSpelling() || planning.rows().some(({ word }) => word);

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    planning.step(by);
  }

  return (
    <fieldset
      class={["plan writing", { "in-use": isInUse() }]}
      aria-label="Your plan"
      data-quick-taps
      onKeyDown={onKeyDown}
    >
      <WordInput
        label={`Planned word ${planning.current() + 1}`}
        value={planning.rows()[planning.current()]?.word ?? ""}
        onChange={planning.type}
        onRefuse={props.onRefuse}
        onEnter={() => planning.step(1)}
      />
      <ol>
        <For each={planning.rows()} keyed={false}>
          {(row, index) => <Row planning={planning} row={row()} index={index} />}
        </For>
      </ol>
      <Show when={isInUse()}>
        <div class="plan-buttons">
          <Show when={planning.canAddRow()}>
            <button type="button" class="quiet" onClick={planning.addRow}>
              + another word
            </button>
          </Show>
          <Show
            when={planning.offer()}
            fallback={
              <Show when={planning.isSpelling()}>
                <button type="button" class="button" onClick={planning.stopSpelling}>
                  Done
                </button>
              </Show>
            }
          >
            {(offer) => (
              <button
                type="button"
                class="button mint"
                title={describeSwaps(offer())}
                onClick={planning.takeOffer}
              >
                <Prose text={offerLabel(offer())} />
              </button>
            )}
          </Show>
        </div>
      </Show>
    </fieldset>
  );
}
