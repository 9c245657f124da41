/** Controls that send something to the server, and show why if it is refused. */

import type { JSX } from "@solidjs/web";
import { createTask, Failure } from "./task.tsx";

interface TaskButtonProps {
  /** Classes beyond `button`. */
  kind?: string;
  onPress(): Promise<unknown>;
  children: JSX.Element;
}

/** A button for something that takes a moment, with the reason below it if that fails. */
export function TaskButton(props: TaskButtonProps): JSX.Element {
  const task = createTask();
  return (
    <div class="task">
      <button
        type="button"
        class={["button", props.kind]}
        aria-disabled={task.isBusy() ? "true" : "false"}
        onClick={() => task.run(props.onPress)}
      >
        {props.children}
      </button>
      <Failure task={task} />
    </div>
  );
}

interface FieldFormProps {
  label: string;
  initial?: string;
  placeholder?: string;
  /** Whether it may be sent empty. */
  optional?: boolean;
  secret?: boolean;
  action: string;
  primary?: boolean;
  onSubmit(text: string): Promise<unknown>;
}

/** One line of text to send. What was typed stays if the server refuses it, with the reason. */
export function FieldForm(props: FieldFormProps): JSX.Element {
  const task = createTask();
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get("text")).trim();
    void task.run(() => props.onSubmit(text));
  }
  return (
    <form class="field-form" onSubmit={submit}>
      <label class="field">
        {props.label}
        <input
          type={props.secret ? "password" : "text"}
          name="text"
          dir="auto"
          autocomplete="off"
          spellcheck="false"
          required={!props.optional}
          placeholder={props.placeholder}
          defaultValue={props.initial ?? ""}
        />
      </label>
      <button
        type="submit"
        class={["button small", { primary: Boolean(props.primary) }]}
        aria-disabled={task.isBusy() ? "true" : "false"}
      >
        {props.action}
      </button>
      <Failure task={task} />
    </form>
  );
}
