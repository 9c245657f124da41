import type { JSX } from "@solidjs/web";
import type { State } from "@wordhand/engine/cardwords";
import { Show } from "solid-js";
import { ConfirmDialog, Dialog } from "../../../shared/ui/dialog.tsx";
import { PackTable } from "./pack-table.tsx";

interface ToolDialogProps {
  tool: "seen" | "pass";
  state: State;
  onPass(): void;
  onClose(): void;
}

export default function ToolDialog(props: ToolDialogProps): JSX.Element {
  return (
    <Show
      when={props.tool === "pass"}
      fallback={
        <Dialog title="Cards seen" onClose={props.onClose}>
          <PackTable state={props.state} />
        </Dialog>
      }
    >
      <ConfirmDialog
        question="Pass this set?"
        answer="Yes, pass"
        cancel="Keep looking"
        onConfirm={props.onPass}
        onClose={props.onClose}
      >
        It scores 0, and its cards do not come back.
      </ConfirmDialog>
    </Show>
  );
}
