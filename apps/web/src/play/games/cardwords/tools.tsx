import type { JSX } from "@solidjs/web";
import type { State } from "@wordhand/engine/cardwords";
import { createEffect, createMemo, createSignal, Loading, lazy, Show } from "solid-js";

export const ToolDialog = lazy(() => import("./tool-dialog.tsx"));

interface ToolsProps {
  state: State;
  /** Differs for each set of each game. */
  turn: string;
  onPass(): void;
}

/** Pass is at the table's edge, so that its question's Yes does not come up under the finger. */
export function Tools(props: ToolsProps): JSX.Element {
  const [open, setOpen] = createSignal<"seen" | "pass">();
  const close = (): void => void setOpen(undefined);
  // A dialog is about one set, which another tab or a room's clock may end.
  const turn = createMemo(() => props.turn);
  createEffect(turn, close, { defer: true });
  return (
    <div class="tools">
      <button type="button" class="quiet" onClick={() => setOpen("pass")}>
        Pass
      </button>
      <button type="button" class="quiet" onClick={() => setOpen("seen")}>
        Cards seen
      </button>
      <Show when={open()} keyed>
        {(tool) => (
          <Loading>
            <ToolDialog tool={tool} state={props.state} onPass={props.onPass} onClose={close} />
          </Loading>
        )}
      </Show>
    </div>
  );
}
