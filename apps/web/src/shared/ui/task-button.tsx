import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { createTask, type Task } from "../server/task.ts";

export function Failure(props: { task: Task }): JSX.Element {
  return (
    <Show when={props.task.failure()}>
      <p class="warning" role="alert">
        {props.task.failure()}
      </p>
    </Show>
  );
}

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
