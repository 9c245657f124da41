import { useLocation } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { ensurePlayer, me, profile, rename } from "../../shared/server/identity.ts";
import { FieldForm } from "../../shared/ui/forms.tsx";

/** Asks what to call the player, makes them a guest if they are new, and then accepts. */
export function AcceptInvite(props: { action: string; onAccept(): Promise<void> }): JSX.Element {
  const address = useLocation();
  async function accept(name: string): Promise<void> {
    await ensurePlayer();
    if (name && name !== me()?.name) await rename(name);
    await props.onAccept();
  }
  return (
    <>
      <FieldForm
        optional
        primary
        label="What shall we call you?"
        initial={me()?.name}
        action={props.action}
        onSubmit={accept}
      />
      <p class="muted">
        This name is on every board, public ones too.{" "}
        <Show when={!me()}>Leave it empty to be given one. </Show>
        <Show when={!profile()?.account}>
          Have an account? <a href={`/sign-in?next=${address.pathname}`}>Sign in first</a>.
        </Show>
      </p>
    </>
  );
}
