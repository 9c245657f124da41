import { useLocation } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { ensurePlayer, hasChosenName, me, refreshProfile } from "../../shared/server/identity.ts";
import { FieldForm, TaskButton } from "../../shared/ui/forms.tsx";
import { PlayingAs } from "../../shared/ui/playing-as.tsx";

/** Says who would be accepting. A newcomer is asked for a name, and made a guest. */
export function AcceptInvite(props: { action: string; onAccept(): Promise<void> }): JSX.Element {
  const address = useLocation();

  async function accept(): Promise<void> {
    await props.onAccept();
    refreshProfile().catch(() => {});
  }

  async function acceptAs(name: string): Promise<void> {
    await ensurePlayer();
    // The server may know of a player whom this page had not heard of. The form then gives way.
    if (hasChosenName()) return;
    if (name && name !== me()?.name) await api("PATCH /me", { body: { name } });
    await accept();
  }

  return (
    <>
      <PlayingAs />
      <Show
        when={!hasChosenName()}
        fallback={
          <TaskButton kind="primary" onPress={accept}>
            {props.action}
          </TaskButton>
        }
      >
        <FieldForm
          optional
          primary
          label="What shall we call you?"
          initial={me()?.name}
          action={props.action}
          onSubmit={acceptAs}
        />
        <p class="muted">
          This name is on every board, public ones too.{" "}
          <Show when={!me()}>Leave it empty to be given one. </Show>
          Have an account? <a href={`/sign-in?next=${address.pathname}`}>Sign in first</a>.
        </p>
      </Show>
    </>
  );
}
