import type { JSX } from "@solidjs/web";
import { createUniqueId, onSettled } from "solid-js";

interface DialogProps {
  title: string;
  onClose(): void;
  children: JSX.Element;
}

/** A modal that is open for as long as it is rendered. The browser traps and returns the focus. */
export function Dialog(props: DialogProps): JSX.Element {
  const id = createUniqueId();
  let dialog: HTMLDialogElement | undefined;
  onSettled(() => dialog?.showModal());
  return (
    <dialog ref={dialog} aria-labelledby={id} closedby="any" onClose={() => props.onClose()}>
      <header class="split-row">
        <h2 id={id}>{props.title}</h2>
        <button type="button" class="icon" aria-label="Close" onClick={() => dialog?.close()}>
          ×
        </button>
      </header>
      {props.children}
    </dialog>
  );
}
