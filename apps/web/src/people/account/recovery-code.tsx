import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { refreshProfile } from "../../shared/server/session.ts";
import { copy, download } from "../../shared/ui/copy-and-download.ts";
import { TaskButton } from "../../shared/ui/forms.tsx";
import { postponeUpdates } from "../../shared/ui/updates.ts";

/** A new recovery code, on the one occasion when it can be seen. An old one works until this is saved. */
export function NewRecoveryCode(props: { code: string; onSaved(): void }): JSX.Element {
  const [copied, setCopied] = createSignal<boolean>();
  const asFile = (): string =>
    `Wordhand recovery code\n${props.code}\nSign in at ${location.origin}/sign-in\n`;
  async function markSaved(): Promise<void> {
    await api("POST /me/recovery-code/saved", { body: { code: props.code } });
    await refreshProfile().catch(() => {});
    props.onSaved();
  }
  postponeUpdates();
  return (
    <>
      <p>It opens your account on any device, so keep it like a key. It is shown only now.</p>
      <output class="secret" translate="no" aria-label="Recovery code">
        {props.code}
      </output>
      <div class="actions">
        <button type="button" class="button" onClick={() => copy(props.code).then(setCopied)}>
          {copied() ? "Copied" : "Copy"}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => download("wordhand-recovery-code.txt", "text/plain", asFile())}
        >
          Download
        </button>
      </div>
      <Show when={copied() === false}>
        <p class="warning" role="alert">
          This browser will not copy. Download the code, or select it and copy it yourself.
        </p>
      </Show>
      <TaskButton kind="primary" onPress={markSaved}>
        I have saved it
      </TaskButton>
    </>
  );
}
