import type { JSX } from "@solidjs/web";
import { writtenDay } from "@wordhand/engine";
import type { Profile } from "@wordhand/worker/api";
import { createSignal, For, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { refreshProfile } from "../../shared/server/identity.ts";
import { Confirm, Dialog } from "../../shared/ui/dialog.tsx";
import { TaskButton } from "../../shared/ui/forms.tsx";
import { addPasskey, canUsePasskeys } from "./passkeys.ts";
import { NewRecoveryCode } from "./recovery-code.tsx";

export function PasskeyPanel(props: { account: Profile["account"] }): JSX.Element {
  const list = createOwnQuery("GET /me/passkeys", () => ({}));
  const remove = (id: string): Promise<unknown> =>
    api("DELETE /me/passkeys/{id}", { id }).then(refreshProfile).then(list.reload);
  return (
    <section class="panel">
      <h2>Passkeys</h2>
      <p class="muted">
        Sign in with your fingerprint, face or screen lock. There is no password and no e-mail.
      </p>
      <Show when={list.data()?.passkeys.length}>
        <ul class="listing">
          <For each={list.data()?.passkeys}>
            {({ id, createdAt }) => (
              <li>
                <span>Added {writtenDay(createdAt.slice(0, 10))}</span>
                <Confirm
                  label="Remove"
                  question="Remove this passkey?"
                  answer="Remove it"
                  onConfirm={() => remove(id)}
                >
                  It will no longer open your account.
                </Confirm>
              </li>
            )}
          </For>
        </ul>
      </Show>
      <Show
        when={canUsePasskeys()}
        fallback={
          <p>Passkeys do not work in this browser, or at this address. Use a recovery code.</p>
        }
      >
        <TaskButton
          kind={props.account?.passkeys ? "" : "primary"}
          onPress={() => addPasskey().then(list.reload)}
        >
          Add a passkey
        </TaskButton>
      </Show>
    </section>
  );
}

export function RecoveryPanel(props: { account: Profile["account"] }): JSX.Element {
  const [code, setCode] = createSignal<string>();
  async function make(): Promise<void> {
    setCode((await api("POST /me/recovery-code")).recoveryCode);
  }
  function close(): void {
    setCode(undefined);
    refreshProfile().catch(() => {});
  }
  return (
    <section class="panel">
      <h2>Recovery code</h2>
      <p class="muted">A way in where a passkey cannot be used, or when you have lost yours.</p>
      <Show
        when={props.account?.recoveryCode}
        fallback={
          <TaskButton kind={canUsePasskeys() ? "" : "primary"} onPress={make}>
            Make a recovery code
          </TaskButton>
        }
      >
        <ul class="listing">
          <li>
            <span>You have one.</span>
            <Confirm
              label="Replace it"
              question="Replace your recovery code?"
              answer="Make a new code"
              onConfirm={make}
            >
              The old one stops working once you have saved the new one.
            </Confirm>
          </li>
        </ul>
      </Show>
      <Show when={props.account?.recoveryCode && props.account.unsavedCode}>
        <p>
          A new code was shown and never marked as saved, so both it and your old one work. Replace
          them to have just one.
        </p>
      </Show>
      <Show when={code()}>
        {(made) => (
          <Dialog title="Your recovery code" onClose={close}>
            <NewRecoveryCode code={made()} onSaved={close} />
          </Dialog>
        )}
      </Show>
    </section>
  );
}
