import type { JSX } from "@solidjs/web";
import { createMemo, Match, Show, Switch } from "solid-js";
import { createDictionary } from "../../../shared/words/dictionary.tsx";
import { type Act, createActing } from "../../table/act.ts";
import type { TableProps } from "../../table/game-view.ts";
import { CountUp } from "../../table/motion.tsx";
import { Gauge } from "../../table/parts.tsx";
import { TableFrame } from "../../table/table-frame.tsx";
import { type Play, phaseOf, type SceneProps, stateOf } from "./common/play.ts";
import { Reference } from "./common/reference.tsx";
import { MarketClock } from "./market/clock.tsx";
import { Intro, Summary } from "./market/intro-and-summary.tsx";
import { Market } from "./market/market.tsx";
import { isTimeUp, lockIn } from "./market/moves.ts";
import { Round } from "./round/round.tsx";
import { playOf, withPlay } from "./stored.ts";

const STAGES = ["Round 1", "Market", "Round 2", "Market", "Round 3"];

function stageOf(play: Play): number {
  return play.moves.length - (phaseOf(play) === "summary" ? 1 : 0);
}

function sceneOf(play: Play): string {
  const number = Math.floor(stageOf(play) / 2) + 1;
  return {
    round: `Round ${number}`,
    intro: `Before market ${number}`,
    market: `Market ${number}`,
    summary: `Market ${number} summary`,
  }[phaseOf(play)];
}

export default function Table(props: TableProps): JSX.Element {
  const play = createMemo(() => playOf(props.sitting));
  const state = createMemo(() => stateOf(play()));
  const phase = createMemo(() => phaseOf(play()));
  const dictionary = createDictionary(() => props.sitting.dictionary);
  const { act: actNow, refusal, giveUp } = createActing(props, { playOf, withPlay, sceneOf });

  /** An action that comes after the market's time is up only locks the market in. */
  const act: Act<Play> = (move) => {
    let isLate = false;
    const done = actNow((before) => {
      isLate = isTimeUp(before, Date.now());
      return isLate ? lockIn(before, Date.now()) : move(before);
    });
    return done && !isLate;
  };

  const scene = (): SceneProps => ({
    play: play(),
    state: state(),
    refusal: refusal(),
    pointAt: props.pointAt,
    dictionary,
    act,
    onGiveUp: giveUp,
  });

  return (
    <TableFrame
      title={props.title}
      stages={STAGES}
      stage={stageOf(play())}
      scene={sceneOf(play())}
      banner={props.banner}
      tool={props.tool}
      reference={() => <Reference steps={state().steps} />}
      onGiveUp={giveUp}
      gauge={
        <Show
          when={phase() === "market" && play().timed}
          fallback={
            <Gauge label="Bank">
              <CountUp value={state().score} />
            </Gauge>
          }
        >
          <MarketClock play={play()} onTimeUp={() => act((same) => same)} />
        </Show>
      }
    >
      <Switch>
        <Match when={phase() === "round"}>
          <Round {...scene()} />
        </Match>
        <Match when={phase() === "intro"}>
          <Intro {...scene()} />
        </Match>
        <Match when={phase() === "market"}>
          <Market {...scene()} />
        </Match>
        <Match when={phase() === "summary"}>
          <Summary {...scene()} />
        </Match>
      </Switch>
    </TableFrame>
  );
}
