import type { JSX } from "@solidjs/web";
import { createSignal, createUniqueId, onSettled, Show } from "solid-js";
import { farEdge } from "./presses.ts";
import { createTask, Failure } from "./task.tsx";
import { Prose } from "./translation.tsx";

interface DialogProps {
  title: string;
  /** Where it stands, if not in the middle of the screen. */
  edge?: "top" | "bottom";
  onClose(): void;
  children: JSX.Element;
}

function isOutside(dialog: Element, { target, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

function holdsWriting(dialog: Element): boolean {
  const fields = dialog.querySelectorAll<HTMLInputElement>("input[type=text], textarea");
  return [...fields].some((field) => !field.readOnly && field.value !== field.defaultValue);
}

/** A modal that is open for as long as it is rendered. The browser traps and returns the focus. */
export function Dialog(props: DialogProps): JSX.Element {
  const id = createUniqueId();
  let dialog: HTMLDialogElement | undefined;
  onSettled(() => dialog?.showModal());

  // A tap outside closes it, unless that would lose something typed. A drag that ends there is no tap.
  let beganOutside = false;
  function onPointerDown(event: PointerEvent): void {
    beganOutside = dialog !== undefined && isOutside(dialog, event);
  }
  function onClick(event: MouseEvent): void {
    // The second click of a double one is part of what opened it.
    const isDismissal = dialog && beganOutside && event.detail < 2 && isOutside(dialog, event);
    if (dialog && isDismissal && !holdsWriting(dialog)) dialog.close();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same, by the browser's own doing
    <dialog
      ref={dialog}
      aria-labelledby={id}
      data-edge={props.edge}
      onPointerDown={onPointerDown}
      onClick={onClick}
      onClose={() => props.onClose()}
    >
      <header class="split-row">
        <h2 id={id}>
          <Prose text={props.title} />
        </h2>
        <button type="button" class="icon" aria-label="Close" onClick={() => dialog?.close()}>
          ×
        </button>
      </header>
      {props.children}
    </dialog>
  );
}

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

interface ConfirmDialogProps {
  question: string;
  /** On the button that agrees. */
  answer: string;
  /** On the button that declines, if not "Cancel". */
  cancel?: string;
  /** The dialog stays open until this has finished, and shows why if it fails. */
  onConfirm(): unknown;
  onClose(): void;
  /** What will happen. */
  children: JSX.Element;
}

/** Asks before something that cannot be undone, away from the tap that opened it. */
export function ConfirmDialog(props: ConfirmDialogProps): JSX.Element {
  const task = createTask();
  const edge = farEdge();
  const agree = (button: Element): Promise<void> =>
    task.run(async () => {
      await props.onConfirm();
      button.closest("dialog")?.close();
    });
  return (
    <Dialog title={props.question} edge={edge} onClose={props.onClose}>
      <p>{props.children}</p>
      <Failure task={task} />
      <form method="dialog" class="actions">
        <button type="submit" class="button">
          {props.cancel ?? "Cancel"}
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={task.isBusy() ? "true" : "false"}
          onClick={(event) => agree(event.currentTarget)}
        >
          {props.answer}
        </button>
      </form>
    </Dialog>
  );
}

interface ConfirmProps extends Omit<ConfirmDialogProps, "onClose"> {
  label: string;
  /** The link's name for a screen reader, where several have one label. */
  spoken?: string;
}

/** A link that opens a `ConfirmDialog`. */
export function Confirm(props: ConfirmProps): JSX.Element {
  const [asking, setAsking] = createSignal(false);
  return (
    <>
      <button type="button" class="link" aria-label={props.spoken} onClick={() => setAsking(true)}>
        {props.label}
      </button>
      <Show when={asking()}>
        <ConfirmDialog
          question={props.question}
          answer={props.answer}
          cancel={props.cancel}
          onConfirm={props.onConfirm}
          onClose={() => setAsking(false)}
        >
          {props.children}
        </ConfirmDialog>
      </Show>
    </>
  );
}
