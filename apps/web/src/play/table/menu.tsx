/** The table's menu. It loads after the cards, since the first word does not need it. */
import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
import { EffectSwitches } from "../../shared/effects/switches.tsx";
import { ReportLink } from "../../shared/reports/report-link.tsx";
import { Confirm, Dialog } from "../../shared/ui/dialog.tsx";
import type { TableProps } from "./game-view.ts";

/** Something to do at the table that is too seldom wanted to have a button there. */
export interface MenuAction {
  label: string;
  run(): unknown;
}

interface MenuProps {
  table: TableProps;
  actions: readonly MenuAction[] | undefined;
  onGiveUp(): void;
  onClose(): void;
  /** The game's reference material. */
  children: JSX.Element;
}

export default function Menu(props: MenuProps): JSX.Element {
  function giveUp(): void {
    props.onClose();
    props.onGiveUp();
  }
  return (
    <Dialog title="Menu" onClose={props.onClose}>
      <div class="links">
        <a href="/">Today</a>
        <a href={`/rules/${props.table.savedGame.game}`}>Rules</a>
        <ReportLink about={{ kind: "feedback" }}>Feedback</ReportLink>
        {props.table.exit ?? (
          <Confirm
            label="Give up"
            question="Give up this game?"
            answer="Yes, give up"
            cancel="Keep playing"
            onConfirm={giveUp}
          >
            {props.table.giveUpCost ?? "It will count for nothing, and you can start again."}
          </Confirm>
        )}
      </div>
      <form method="dialog" class="actions" hidden={!props.actions}>
        <For each={props.actions}>
          {({ label, run }) => (
            <button type="submit" class="button small" onClick={run}>
              {label}
            </button>
          )}
        </For>
      </form>
      <EffectSwitches />
      {props.children}
    </Dialog>
  );
}
