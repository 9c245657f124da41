import "./table.css";
import type { JSX } from "@solidjs/web";
import { SETS, type State, WINNING_SCORE } from "@wordhand/engine/cardwords";
import { createMemo } from "solid-js";
import { createDictionary } from "../../../shared/words/dictionary.tsx";
import { createTableActions } from "../../table/actions.ts";
import type { TableProps } from "../../table/game-view.ts";
import { CountUp } from "../../table/motion.tsx";
import { Gauge } from "../../table/parts.tsx";
import { TableFrame } from "../../table/table-frame.tsx";
import { type Play, stateOf } from "./play.ts";
import { Reference } from "./reference.tsx";
import { playOf, withPlay } from "./saving.ts";
import { SetScreen } from "./set.tsx";

function screenNameOf(play: Play): string {
  return `Set ${play.moves.length + 1}`;
}

/** The progress bar's labels. A set that has been played shows its score. */
function stagesOf({ steps }: State): string[] {
  return Array.from({ length: SETS }, (_, set) => {
    const step = steps[set];
    if (!step) return `Set ${set + 1}`;
    return step.type === "pass" ? "Pass" : `+${step.points}`;
  });
}

export default function Table(props: TableProps): JSX.Element {
  const play = createMemo(() => playOf(props.savedGame));
  const state = createMemo(() => stateOf(play()));
  const dictionary = createDictionary(() => props.savedGame.dictionary);
  const { tryChange, refusal, giveUp } = createTableActions(props, {
    playOf,
    withPlay,
    screenNameOf,
  });
  return (
    <TableFrame
      title={props.title}
      stages={stagesOf(state())}
      stage={play().moves.length}
      screenName={screenNameOf(play())}
      banner={props.banner}
      tool={props.tool}
      reference={() => <Reference state={state()} />}
      onGiveUp={giveUp}
      gauge={
        <Gauge label={state().score < WINNING_SCORE ? "Total" : "A win!"}>
          <CountUp value={state().score} />
          <small class="goal">/{WINNING_SCORE}</small>
        </Gauge>
      }
    >
      <SetScreen
        play={play()}
        state={state()}
        refusal={refusal()}
        pointAt={props.pointAt}
        dictionary={dictionary}
        tryChange={tryChange}
      />
    </TableFrame>
  );
}
