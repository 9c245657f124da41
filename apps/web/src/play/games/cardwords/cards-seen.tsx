import type { JSX } from "@solidjs/web";
import type { State } from "@wordhand/engine/cardwords";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { PackTable } from "./pack-table.tsx";

export default function CardsSeen(props: { state: State; onClose(): void }): JSX.Element {
  return (
    <Dialog title="Cards seen" onClose={props.onClose}>
      <PackTable state={props.state} />
    </Dialog>
  );
}
