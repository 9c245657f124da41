import type { JSX } from "@solidjs/web";
import { EffectSwitches } from "../../shared/effects/switches.tsx";
import { ReportLink } from "../../shared/reports/report-link.tsx";
import { Confirm, Dialog } from "../../shared/ui/dialog.tsx";
import { ThemeChoice } from "../../shared/ui/theme.tsx";
import type { TableProps } from "./game-view.ts";

export function GiveUp(props: { cost?: string; onGiveUp(): void }): JSX.Element {
  return (
    <Confirm
      label="Give up"
      question="Give up this attempt?"
      answer="Yes, give up"
      cancel="Keep playing"
      onConfirm={props.onGiveUp}
    >
      {props.cost ?? "It will count for nothing, and you can start the deal again."}
    </Confirm>
  );
}

interface MenuProps {
  table: TableProps;
  onGiveUp(): void;
  onClose(): void;
  /** The game's reference material. */
  children: JSX.Element;
}

export function Menu(props: MenuProps): JSX.Element {
  function giveUp(): void {
    props.onClose();
    props.onGiveUp();
  }
  return (
    <Dialog title="Menu" onClose={props.onClose}>
      <div class="links">
        <a href="/">Home</a>
        <a href={`/rules/${props.table.savedGame.game}`}>Rules</a>
        <ReportLink about={{ kind: "feedback" }}>Feedback</ReportLink>
        {props.table.exit ?? <GiveUp cost={props.table.giveUpCost} onGiveUp={giveUp} />}
      </div>
      <EffectSwitches />
      <ThemeChoice />
      {props.children}
    </Dialog>
  );
}
