import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { me, profile } from "../storage/current-player.ts";
import { signInPath } from "./address.ts";

/** Says who is about to accept an invitation, and lets someone else on the device take their place. */
export function PlayingAs(): JSX.Element {
  return (
    <Show when={me()}>
      <p>
        You are {profile()?.account ? "signed in" : "playing"} as{" "}
        <b>
          <bdi>{me()?.name}</bdi>
        </b>
        . <a href={signInPath()}>Not you?</a>
      </p>
    </Show>
  );
}
