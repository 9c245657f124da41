import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { COPY_REFUSED, copy, shareSheet } from "./copy-and-download.ts";
import { Dialog } from "./dialog.tsx";
import { announce } from "./page.tsx";
import { createTask } from "./task.tsx";

const COPIED_MS = 2500;

type Text = string | Promise<string>;
/** Says whether the browser took the text. */
type Sender = (text: Text) => Promise<boolean>;

/** Text for the player to send by hand, with anything that they should know first. */
interface Shown {
  text: string;
  why?: string;
}

/**
 * Sends the text once `ready` has succeeded. Call it in the tap itself, since WebKit lets nothing
 * later use the clipboard.
 */
export type Send = (ready?: Promise<unknown>) => void;

interface ShareButtonsProps {
  label: string;
  copyLabel?: string;
  primary?: boolean;
  text(): Text;
  /** What to offer if `text` fails. It is never sent without the player having seen why. */
  standIn?(): Required<Shown>;
  /** Is handed each press, and may ask something before letting it go on. */
  before?(send: Send): void;
}

/** Sends text by the share sheet or the clipboard. Where neither works, shows it to be selected. */
export function ShareButtons(props: ShareButtonsProps): JSX.Element {
  const [shown, setShown] = createSignal<Shown>();
  const [copied, setCopied] = createSignal(false);
  const [isRefused, setRefused] = createSignal(false);
  let field: HTMLTextAreaElement | undefined;
  const task = createTask();
  const busy = (): "true" | "false" => (task.isBusy() ? "true" : "false");

  async function copyText(text: Text): Promise<boolean> {
    const isCopied = await copy(text);
    setRefused(!isCopied);
    if (!isCopied) {
      field?.focus();
      return false;
    }
    announce("Copied.");
    setCopied(true);
    setTimeout(() => setCopied(false), COPIED_MS);
    return true;
  }

  async function send(by: Sender, ready?: Promise<unknown>): Promise<void> {
    const text = ready ? ready.then(props.text) : props.text();
    try {
      if (!(await by(text))) setShown({ text: await text });
    } catch {
      // If it was this that failed, whoever asked for it says why.
      await ready;
      setShown(props.standIn?.());
    }
  }

  function press(by: Sender): void {
    setRefused(false);
    const go: Send = (ready) => void task.run(() => send(by, ready));
    if (props.before) props.before(go);
    else go();
  }

  return (
    <div class="actions share-buttons" aria-busy={busy()}>
      <button
        type="button"
        class={["button", { primary: Boolean(props.primary) }]}
        aria-disabled={busy()}
        onClick={() => press(async (text) => shareSheet(await text))}
      >
        {props.label}
      </button>
      <button type="button" class="button" aria-disabled={busy()} onClick={() => press(copyText)}>
        {copied() ? "Copied" : (props.copyLabel ?? "Copy")}
      </button>
      <Show when={shown()} keyed>
        {({ text, why }) => (
          <Dialog title={props.label} onClose={() => setShown(undefined)}>
            <Show when={why}>
              <p class="warning">{why}</p>
            </Show>
            <textarea
              ref={field}
              readonly
              autofocus
              rows={text.split("\n").length + 1}
              aria-label="Text to send"
              value={text}
              onFocus={(event) => event.currentTarget.select()}
            />
            <p class={isRefused() ? "warning" : "muted"} role="status">
              {isRefused() ? COPY_REFUSED : "Copy this, and paste it wherever you like."}
            </p>
            <div class="actions">
              <Show when={"share" in navigator}>
                <button type="button" class="button" onClick={() => shareSheet(text)}>
                  Send
                </button>
              </Show>
              <button type="button" class="button primary" onClick={() => copyText(text)}>
                {copied() ? "Copied" : "Copy text"}
              </button>
            </div>
          </Dialog>
        )}
      </Show>
    </div>
  );
}
