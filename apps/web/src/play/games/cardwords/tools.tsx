import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, Show } from "solid-js";
import { ConfirmDialog, Dialog } from "../../../shared/ui/dialog.tsx";
import { announce } from "../../../shared/ui/page.tsx";
import { deleteLetter } from "./moves.ts";
import { PackTable } from "./pack-table.tsx";
import { type ScreenProps, shuffle, sort } from "./play.ts";

interface ToolsProps extends ScreenProps {
  /** Differs for each set of each game. */
  turn: string;
  onPass(): void;
}

export function Tools(props: ToolsProps): JSX.Element {
  const [open, setOpen] = createSignal<"seen" | "pass">();
  const close = (): void => void setOpen(undefined);
  // A dialog is about one set, which another tab or a room's clock may end.
  const turn = createMemo(() => props.turn);
  createEffect(turn, close, { defer: true });
  const tool = (label: string, onPress: () => unknown): JSX.Element => (
    <button type="button" onClick={onPress}>
      {label}
    </button>
  );
  return (
    <>
      <div class="tools" data-quick-taps>
        {tool(
          "Shuffle",
          () => props.tryChange((play) => shuffle(play, Math.random)) && announce("Shuffled."),
        )}
        {tool("Sort", () => props.tryChange(sort) && announce("Sorted, red first."))}
        {tool("Delete", () => props.tryChange(deleteLetter))}
        {tool("Cards seen", () => setOpen("seen"))}
        {tool("Pass", () => setOpen("pass"))}
      </div>
      <Show when={open() === "seen"}>
        <Dialog title="Letters and cards seen" onClose={close}>
          <PackTable state={props.state} />
        </Dialog>
      </Show>
      <Show when={open() === "pass"}>
        <ConfirmDialog
          question="Pass this set?"
          answer="Yes, pass"
          cancel="Keep looking"
          onConfirm={props.onPass}
          onClose={close}
        >
          It scores 0, and its cards do not come back.
        </ConfirmDialog>
      </Show>
    </>
  );
}
