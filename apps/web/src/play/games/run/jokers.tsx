/** Jokers as cards, all drawn from the engine's table. */
import "./jokers.css";
import type { JSX } from "@solidjs/web";
import {
  type Effect,
  HANDS,
  JOKERS,
  type JokerId,
  jokerName,
  writtenAmount,
  writtenEffect,
} from "@wordhand/engine/run";
import { createSignal, For, Repeat, Show } from "solid-js";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Prose } from "../../../shared/ui/translation.tsx";
import { Picture } from "./picture.tsx";
import { PICTURES } from "./pictures.ts";

function JokerPicture(props: { joker: JokerId }): JSX.Element {
  return <Picture kind={JOKERS[props.joker].kind} path={PICTURES[props.joker]} />;
}

/** "+7 points for each card worth 3 or more". */
function Sentence(props: { joker: JokerId }): JSX.Element {
  return (
    <span class="sentence" data-kind={JOKERS[props.joker].kind}>
      <b>{writtenEffect(props.joker)}</b> <Prose text={JOKERS[props.joker].when} />
    </span>
  );
}

/** A joker in full: its picture, name, sentence and example. */
export function JokerCard(props: { joker: JokerId }): JSX.Element {
  return (
    <span class="joker-card">
      <JokerPicture joker={props.joker} />
      <span>
        <b class="name">{jokerName(props.joker)}</b> <Sentence joker={props.joker} />{" "}
        <small>
          like <span translate="no">{JOKERS[props.joker].example.replace(" ", " + ")}</span>
        </small>
      </span>
    </span>
  );
}

interface HeldProps {
  jokers: readonly JokerId[];
  /** What they do for the word on show. Those with an effect are lit. */
  effects?: readonly Effect[];
  /** The one whose turn it is in a count. */
  firing?: JokerId;
}

/** The jokers held, and a hollow for each still to come. A tap on one explains it. */
export function HeldJokers(props: HeldProps): JSX.Element {
  const [explained, explain] = createSignal<JokerId>();
  const amountOf = (joker: JokerId): number | undefined =>
    props.effects?.find((effect) => effect.joker === joker)?.amount;
  return (
    <div class="held-jokers">
      <ul aria-label="Jokers">
        <For each={props.jokers}>
          {(joker) => (
            <li data-kind={JOKERS[joker].kind}>
              <button
                type="button"
                class={[
                  "joker",
                  {
                    lit: Boolean(amountOf(joker)),
                    idle: Boolean(props.effects) && !amountOf(joker),
                    firing: props.firing === joker,
                  },
                ]}
                aria-haspopup="dialog"
                onClick={() => explain(joker)}
              >
                <JokerPicture joker={joker} />
                <span class="name">{jokerName(joker)}</span>
              </button>
              <Show when={amountOf(joker)} keyed>
                {(amount) => <b class="amount">{writtenAmount(joker, amount)}</b>}
              </Show>
            </li>
          )}
        </For>
        <Repeat count={HANDS - props.jokers.length}>
          {() => <li class="slot" aria-hidden="true" />}
        </Repeat>
      </ul>
      <Show when={explained()} keyed>
        {(joker) => (
          <Dialog title="This joker" onClose={() => explain(undefined)}>
            <JokerCard joker={joker} />
          </Dialog>
        )}
      </Show>
    </div>
  );
}
