import type { JSX } from "@solidjs/web";
import { createMemo, Loading, lazy, Match, onSettled, Show, Switch } from "solid-js";
import { createDictionary } from "../../../shared/words/dictionary.tsx";
import { createTableActions } from "../../table/actions.ts";
import type { TableProps } from "../../table/game-view.ts";
import { CountUp } from "../../table/motion.tsx";
import { Gauge } from "../../table/parts.tsx";
import { TableFrame } from "../../table/table-frame.tsx";
import { type Play, phaseOf, type ScreenProps, stateOf } from "./common/play.ts";
import { Reference } from "./common/reference.tsx";
import { MarketClock } from "./market/clock.tsx";
import { createDeviceClock } from "./market/device-clock.ts";
import { Intro, Summary } from "./market/intro-and-summary.tsx";
import { Round } from "./round/round.tsx";
import { playOf, withPlay } from "./saving.ts";

const Market = lazy(() => import("./market/market.tsx"));

const STAGES = ["Round 1", "Market", "Round 2", "Market", "Round 3"];

function stageOf(play: Play): number {
  return play.moves.length - (phaseOf(play) === "summary" ? 1 : 0);
}

function screenNameOf(play: Play): string {
  const number = Math.floor(stageOf(play) / 2) + 1;
  return {
    round: `Round ${number}`,
    intro: `Before market ${number}`,
    market: `Market ${number}`,
    summary: `Market ${number} summary`,
  }[phaseOf(play)];
}

export default function Table(props: TableProps): JSX.Element {
  const play = createMemo(() => playOf(props.savedGame));
  const state = createMemo(() => stateOf(play()));
  const phase = createMemo(() => phaseOf(play()));
  const dictionary = createDictionary(() => props.savedGame.dictionary);
  const {
    tryChange: tryNow,
    refusal,
    giveUp,
  } = createTableActions(props, { playOf, withPlay, screenNameOf });

  const clock = createDeviceClock(play, tryNow);
  // It is not needed to show the cards, but must be here before the connection can be lost.
  onSettled(() => void Market.preload());

  const screen = (): ScreenProps => ({
    play: play(),
    state: state(),
    refusal: refusal(),
    pointAt: props.pointAt,
    dictionary,
    tryChange: clock.tryChange,
    onGiveUp: giveUp,
  });

  return (
    <TableFrame
      title={props.title}
      stages={STAGES}
      stage={stageOf(play())}
      screenName={screenNameOf(play())}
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
          <MarketClock source={clock} />
        </Show>
      }
    >
      <Switch>
        <Match when={phase() === "round"}>
          <Round {...screen()} />
        </Match>
        <Match when={phase() === "intro"}>
          <Intro {...screen()} />
        </Match>
        <Match when={phase() === "market"}>
          <Loading>
            <Market {...screen()} />
          </Loading>
        </Match>
        <Match when={phase() === "summary"}>
          <Summary {...screen()} />
        </Match>
      </Switch>
    </TableFrame>
  );
}
