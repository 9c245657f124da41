import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { Dialog } from "./dialog.tsx";

/** A button of three dots, behind which is what is seldom wanted. */
export function MoreMenu(props: { title: string; children: JSX.Element }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  return (
    <>
      <button type="button" class="icon" aria-label={props.title} onClick={() => setOpen(true)}>
        <span class="dots" />
      </button>
      <Show when={isOpen()}>
        <Dialog title={props.title} onClose={() => setOpen(false)}>
          {props.children}
        </Dialog>
      </Show>
    </>
  );
}
