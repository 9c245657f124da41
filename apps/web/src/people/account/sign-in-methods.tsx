import type { JSX } from "@solidjs/web";
import { writtenDay } from "@wordhand/engine";
import type { Profile } from "@wordhand/worker/api";
import { createSignal, For, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { refreshProfile } from "../../shared/server/session.ts";
import { Confirm, Dialog } from "../../shared/ui/dialog.tsx";
import { TaskButton } from "../../shared/ui/forms.tsx";
import { createTask, Failure } from "../../shared/ui/task.tsx";
import { addPasskey, canUsePasskeys } from "./passkeys.ts";
import { NewRecoveryCode } from "./recovery-code.tsx";

function PasskeyRows(props: { count: number }): JSX.Element {
  const list = createOwnQuery("GET /me/passkeys", () => ({}), { stamp: () => props.count });
  return (
    <For each={list.data()?.passkeys}>
      {({ id, createdAt }) => (
        <li>
          <span class="account-row">
            Passkey <small>Added {writtenDay(createdAt.slice(0, 10))}</small>
          </span>
          <Confirm
            label="Remove"
            question="Remove this passkey?"
            answer="Remove it"
            onConfirm={() => api("DELETE /me/passkeys/{id}", { id }).then(refreshProfile)}
          >
            It will no longer open your account.
          </Confirm>
        </li>
      )}
    </For>
  );
}

/** An account's passkeys and recovery code. For a guest, adding either makes an account. */
export function SignInMethods(props: { account: Profile["account"] }): JSX.Element {
  const [code, setCode] = createSignal<string>();
  const replacing = createTask();
  async function makeCode(): Promise<void> {
    setCode((await api("POST /me/recovery-code")).recoveryCode);
  }
  function putAway(): void {
    setCode(undefined);
    refreshProfile().catch(() => {});
  }
  return (
    <section class={["panel", { gilt: !props.account }]}>
      <h2>{props.account ? "Ways to sign in" : "Keep your games"}</h2>
      <Show when={!props.account}>
        <p class="muted">
          Only this browser can reach them. Add a way to sign in, with no password or e-mail.
        </p>
      </Show>
      <ul class="listing">
        <Show when={props.account?.passkeys}>{(count) => <PasskeyRows count={count()} />}</Show>
        <Show when={props.account?.recoveryCode}>
          <li>
            <span class="account-row">
              Recovery code{" "}
              <small>
                {props.account?.unsavedCode
                  ? "A newer one was never marked as saved, and works too."
                  : "You have one."}
              </small>
            </span>
            <button type="button" class="link" onClick={() => replacing.run(makeCode)}>
              Replace it
            </button>
          </li>
        </Show>
      </ul>
      <Failure task={replacing} />
      <Show when={canUsePasskeys()}>
        <TaskButton kind={props.account ? "" : "primary"} onPress={addPasskey}>
          Add a passkey
        </TaskButton>
      </Show>
      <Show when={!props.account?.recoveryCode}>
        <TaskButton kind={props.account || canUsePasskeys() ? "" : "primary"} onPress={makeCode}>
          Make a recovery code
        </TaskButton>
      </Show>
      <Show when={!props.account?.passkeys}>
        <small class="muted">
          {canUsePasskeys()
            ? "A passkey uses your fingerprint, face or screen lock."
            : "Passkeys do not work in this browser, or at this address."}
        </small>
      </Show>
      <Show when={code()}>
        {(made) => (
          <Dialog title="Your recovery code" onClose={putAway}>
            <NewRecoveryCode code={made()} onSaved={() => setCode(undefined)} />
            <Show when={props.account?.recoveryCode}>
              <small class="muted">Your old code works until you press that.</small>
            </Show>
          </Dialog>
        )}
      </Show>
    </section>
  );
}
