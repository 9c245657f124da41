import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import type { StoredSignal } from "../storage/stored-signal.ts";
import { cue, soundOn, vibrationOn } from "./effects.ts";

function Switch(props: { label: string; setting: StoredSignal<boolean> }): JSX.Element {
  function toggle(): void {
    props.setting.update((on) => !on);
    if (props.setting.latest()) cue("bank");
  }
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={props.setting.value() ? "true" : "false"}
      onClick={toggle}
    >
      {props.label}
    </button>
  );
}

/** Switches for sound and, in a browser that has it, vibration. Switching one on gives a sample. */
export function EffectSwitches(): JSX.Element {
  return (
    <div class="actions">
      <Switch label="Sound" setting={soundOn} />
      <Show when={"vibrate" in navigator}>
        <Switch label="Vibration" setting={vibrationOn} />
      </Show>
    </div>
  );
}
