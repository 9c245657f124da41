import "./table.css";
import type { JSX } from "@solidjs/web";
import { SETS, type State, WINNING_SCORE } from "@wordhand/engine/cardwords";
import { createMemo } from "solid-js";
import { createDictionary } from "../../../shared/words/dictionary.tsx";
import { createActing } from "../../table/act.ts";
import type { TableProps } from "../../table/game-view.ts";
import { CountUp } from "../../table/motion.tsx";
import { Gauge } from "../../table/parts.tsx";
import { TableFrame } from "../../table/table-frame.tsx";
import { type Play, stateOf } from "./play.ts";
import { Reference } from "./reference.tsx";
import { SetScene } from "./set.tsx";
import { playOf, withPlay } from "./stored.ts";

function sceneOf(play: Play): string {
  return `Set ${play.moves.length + 1}`;
}

/** A set that has been played gives way to what it scored. */
function stagesOf({ steps }: State): string[] {
  return Array.from({ length: SETS }, (_, set) => {
    const step = steps[set];
    if (!step) return `Set ${set + 1}`;
    return step.type === "pass" ? "Pass" : `+${step.points}`;
  });
}

export default function Table(props: TableProps): JSX.Element {
  const play = createMemo(() => playOf(props.sitting));
  const state = createMemo(() => stateOf(play()));
  const dictionary = createDictionary(() => props.sitting.dictionary);
  const { act, refusal, giveUp } = createActing(props, { playOf, withPlay, sceneOf });
  return (
    <TableFrame
      title={props.title}
      stages={stagesOf(state())}
      stage={play().moves.length}
      scene={sceneOf(play())}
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
      <SetScene
        play={play()}
        state={state()}
        refusal={refusal()}
        pointAt={props.pointAt}
        dictionary={dictionary}
        act={act}
      />
    </TableFrame>
  );
}
