import type { JSX } from "@solidjs/web";
import { createSignal } from "solid-js";
import { copy, download } from "../../shared/ui/copy-and-download.ts";
import { postponeUpdates } from "../../shared/ui/updates.ts";

/** A new recovery code, on the one occasion when it can be seen. */
export function NewRecoveryCode(props: { code: string; onSaved(): void }): JSX.Element {
  const [copied, setCopied] = createSignal(false);
  const asFile = (): string =>
    `Wordhand recovery code\n${props.code}\nSign in at ${location.origin}/sign-in\n`;
  postponeUpdates();
  return (
    <>
      <p>
        It opens your account on any device, so keep it as you would a key. It is shown only now.
      </p>
      <output class="secret" aria-label="Recovery code">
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
      <button type="button" class="button primary" onClick={() => props.onSaved()}>
        I have saved it
      </button>
    </>
  );
}
