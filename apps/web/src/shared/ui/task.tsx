import type { JSX } from "@solidjs/web";
import { type Accessor, createSignal, Show } from "solid-js";
import { Prose } from "./translation.tsx";

/** Something that the player asks for, and that may take a moment or fail. */
export interface Task {
  isBusy: Accessor<boolean>;
  /** Why it last failed, in words for the player. */
  failure: Accessor<string | undefined>;
  /** Does nothing while an earlier run is unfinished, so a double press acts once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function createTask(): Task {
  const [state, setState] = createSignal<{ busy?: boolean; failure?: string }>({});
  let running = false;
  return {
    isBusy: () => Boolean(state().busy),
    failure: () => state().failure,
    async run(work) {
      if (running) return;
      running = true;
      setState({ busy: true });
      try {
        await work();
        setState({});
      } catch (error) {
        setState({ failure: error instanceof Error ? error.message : String(error) });
      } finally {
        running = false;
      }
    },
  };
}

export function Failure(props: { task: Task }): JSX.Element {
  return (
    <Show when={props.task.failure()}>
      <p class="warning" role="alert">
        <Prose text={props.task.failure()} />
      </p>
    </Show>
  );
}
