import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { Dialog } from "./dialog.tsx";
import { TaskButton } from "./task.tsx";

interface ConfirmProps {
  /** On the link that asks. */
  label: string;
  /** The link's name for a screen reader, where several have one label. */
  spoken?: string;
  question: string;
  /** On the button that agrees. */
  answer: string;
  onConfirm(): Promise<unknown>;
  /** What will happen. */
  children: JSX.Element;
}

/** A link to something that cannot be undone, which asks first. */
export function Confirm(props: ConfirmProps): JSX.Element {
  const [asking, setAsking] = createSignal(false);
  const close = (): void => void setAsking(false);
  return (
    <>
      <button type="button" class="link" aria-label={props.spoken} onClick={() => setAsking(true)}>
        {props.label}
      </button>
      <Show when={asking()}>
        <Dialog title={props.question} onClose={close}>
          <p>{props.children}</p>
          <TaskButton kind="primary" onPress={() => props.onConfirm().then(close)}>
            {props.answer}
          </TaskButton>
          <form method="dialog" class="column">
            <button type="submit" class="button">
              Cancel
            </button>
          </form>
        </Dialog>
      </Show>
    </>
  );
}
