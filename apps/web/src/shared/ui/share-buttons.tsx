import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { copy, shareSheet } from "./copy-and-download.ts";
import { Dialog } from "./dialog.tsx";
import { announce } from "./page.tsx";

const COPIED_MS = 2500;

interface ShareButtonsProps {
  label: string;
  copyLabel?: string;
  primary?: boolean;
  text(): string | Promise<string>;
}

/** Sends text by the share sheet or the clipboard. Where neither works, shows it to be selected. */
export function ShareButtons(props: ShareButtonsProps): JSX.Element {
  const [shown, setShown] = createSignal<string>();
  const [copied, setCopied] = createSignal(false);

  async function copyText(text: string): Promise<boolean> {
    if (!(await copy(text))) return false;
    announce("Copied.");
    setCopied(true);
    setTimeout(() => setCopied(false), COPIED_MS);
    return true;
  }

  async function send(by: (text: string) => Promise<boolean>): Promise<void> {
    const text = await props.text();
    if (!(await by(text))) setShown(text);
  }

  return (
    <div class="actions">
      <button
        type="button"
        class={["button", { primary: Boolean(props.primary) }]}
        onClick={() => send(shareSheet)}
      >
        {props.label}
      </button>
      <button type="button" class="button" onClick={() => send(copyText)}>
        {copied() ? "Copied" : (props.copyLabel ?? "Copy")}
      </button>
      <Show when={shown()}>
        {(text) => (
          <Dialog title={props.label} onClose={() => setShown(undefined)}>
            <textarea
              readonly
              rows={text().split("\n").length + 2}
              aria-label="Text to send"
              value={text()}
              onFocus={(event) => event.currentTarget.select()}
            />
            <p class="muted">Copy this, and paste it wherever you like.</p>
            <button type="button" class="button primary" onClick={() => copyText(text())}>
              {copied() ? "Copied" : "Copy text"}
            </button>
          </Dialog>
        )}
      </Show>
    </div>
  );
}
