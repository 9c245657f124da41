import { useLocation } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { me, profile } from "../server/identity.ts";

/** Says who is about to accept an invitation, and lets someone else on the device take their place. */
export function PlayingAs(): JSX.Element {
  const address = useLocation();
  return (
    <Show when={me()}>
      <p>
        You are {profile()?.account ? "signed in" : "playing"} as{" "}
        <b>
          <bdi>{me()?.name}</bdi>
        </b>
        . <a href={`/sign-in?next=${address.pathname}`}>Not you?</a>
      </p>
    </Show>
  );
}
