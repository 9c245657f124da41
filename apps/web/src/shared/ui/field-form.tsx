import type { JSX } from "@solidjs/web";
import { createTask, Failure } from "./task.tsx";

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
