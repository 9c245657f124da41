import type { JSX } from "@solidjs/web";
import { writtenPoints } from "@wordhand/engine";
import { handsIn, type JokerId, jokerName, jokersIn, type State } from "@wordhand/engine/run";
import { createSignal, For, Show } from "solid-js";
import { cue } from "../../../shared/effects/effects.ts";
import { announce } from "../../../shared/ui/page.tsx";
import type { TryChange } from "../../table/actions.ts";
import { isShortcut, onTable } from "../../table/keys.ts";
import { MainButton } from "../../table/parts.tsx";
import { HeldJokers, JokerCard } from "./jokers.tsx";
import { type Play, takeJoker } from "./play.ts";
import { HouseRules, Targets } from "./targets.tsx";

interface OfferProps {
  play: Play;
  state: State;
  tryChange: TryChange<Play>;
}

/** Three jokers. A tap only picks one up, and the button below takes it. */
export function Offer(props: OfferProps): JSX.Element {
  const [picked, setPicked] = createSignal<JokerId>();
  let choices: HTMLFieldSetElement | undefined;
  const choice = (at: number): HTMLInputElement | undefined =>
    choices?.querySelectorAll("input")[at];

  function take(): void {
    const joker = picked();
    if (!joker) choice(0)?.focus();
    if (!joker || !props.tryChange((play) => takeJoker(play, joker))) return;
    cue("bonus");
    announce(`You took ${jokerName(joker)}.`);
  }

  onTable("keydown", (event) => {
    const numbered = isShortcut(event) ? undefined : choice(Number(event.key) - 1);
    numbered?.focus();
    numbered?.click();
  });

  return (
    <div class="run run-offer">
      <div class="upper">
        <Targets deal={props.play.deal} steps={props.state.steps} />
        <HouseRules deal={props.play.deal} from={props.state.won} />
        <header>
          <h2 id="offer-title">Take a joker</h2>
          <p>
            <Show
              when={handsIn(props.state.steps).at(-1)}
              fallback="Reach each target to stay in. Jokers make your words worth more, all run long."
            >
              {(last) => (
                <>
                  <b>Hand won with {writtenPoints(last().points)}!</b> The next needs{" "}
                  {writtenPoints(props.play.current.target)}.
                </>
              )}
            </Show>
          </p>
        </header>
        <Show when={props.state.won > 0}>
          <HeldJokers jokers={jokersIn(props.state.steps)} />
        </Show>
      </div>
      <fieldset class="offered" ref={choices} aria-labelledby="offer-title">
        <For each={props.play.current.jokers}>
          {(joker, order) => (
            <label style={{ "--order": order() }}>
              <input
                type="radio"
                name="joker"
                onChange={() => setPicked(joker) && cue("card", order())}
              />
              <JokerCard joker={joker} />
            </label>
          )}
        </For>
      </fieldset>
      <div class="lower">
        <MainButton onPress={take} isDim={!picked()} takesEnter>
          <Show when={picked()} keyed fallback="Pick a joker">
            {(joker) => `Take ${jokerName(joker)}`}
          </Show>
        </MainButton>
      </div>
    </div>
  );
}
