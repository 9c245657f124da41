import type { JSX } from "@solidjs/web";
import { createUniqueId, For } from "solid-js";

interface ChoiceProps<Value extends string> {
  legend: string;
  options: Readonly<Record<Value, string>>;
  value: Value;
  onChange(value: Value): void;
}

/** A few options side by side, of which one is chosen. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const name = createUniqueId();
  return (
    <fieldset class="choice">
      <legend class="sr-only">{props.legend}</legend>
      <For each={Object.keys(props.options) as Value[]}>
        {(value) => (
          <label>
            <input
              type="radio"
              name={name}
              checked={props.value === value}
              onChange={() => props.onChange(value)}
            />
            {props.options[value]}
          </label>
        )}
      </For>
    </fieldset>
  );
}
