import type { JSX } from "@solidjs/web";
import type { State } from "@wordhand/engine/cardwords";
import { createEffect, createMemo, createSignal, Loading, lazy, Show } from "solid-js";
import { announce } from "../../../shared/ui/page.tsx";

export const CardsSeen = lazy(() => import("./pack-table.tsx"));

const QUESTION = "Pass for 0?";

interface ToolsProps {
  state: State;
  /** Differs for each set of each game. */
  turn: string;
  onPass(): void;
}

/** Pass asks first, with its Yes at the other end of the line, where a second tap cannot land. */
export function Tools(props: ToolsProps): JSX.Element {
  const [open, setOpen] = createSignal<"seen" | "pass">();
  const close = (): void => void setOpen(undefined);
  // Either is about one set, which another tab or a room's clock may end.
  const turn = createMemo(() => props.turn);
  createEffect(turn, close, { defer: true });
  const isAsking = (): boolean => open() === "pass";

  function ask(): void {
    setOpen("pass");
    announce(QUESTION);
  }

  return (
    <div class="tools">
      <button type="button" class="quiet" onClick={() => (isAsking() ? close() : ask())}>
        {isAsking() ? "Keep looking" : "Pass"}
      </button>
      <Show
        when={isAsking()}
        fallback={
          <button type="button" class="quiet" onClick={() => setOpen("seen")}>
            Cards seen
          </button>
        }
      >
        <span>{QUESTION}</span>
        <button type="button" class="button mint" onClick={() => props.onPass()}>
          Yes, pass
        </button>
      </Show>
      <Show when={open() === "seen"}>
        <Loading>
          <CardsSeen state={props.state} onClose={close} />
        </Loading>
      </Show>
    </div>
  );
}
