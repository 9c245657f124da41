import type { JSX } from "@solidjs/web";
import { ROUNDS } from "@wordhand/engine/decks";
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
import { pointsLaid } from "./round/moves.ts";
import { Round } from "./round/round.tsx";
import { playOf, withPlay } from "./saving.ts";

const Market = lazy(() => import("./market/market.tsx"));

function stageOf(play: Play): number {
  return play.moves.length - (phaseOf(play) === "summary" ? 1 : 0);
}

function numberOf(play: Play): number {
  return Math.floor(stageOf(play) / 2) + 1;
}

function screenNameOf(play: Play): string {
  const number = numberOf(play);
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
    payoff,
    giveUp,
  } = createTableActions(props, { playOf, withPlay, screenNameOf });

  const clock = createDeviceClock(play, tryNow);
  // It is not needed to show the cards, but must be here before the connection can be lost.
  onSettled(() => void Market.preload().catch(() => {}));

  const screen = (): ScreenProps => ({
    play: play(),
    state: state(),
    refusal: refusal(),
    pointAt: props.pointAt,
    dictionary,
    tryChange: clock.tryChange,
    onGiveUp: "exit" in props ? undefined : giveUp,
    giveUpCost: props.giveUpCost,
  });

  return (
    <TableFrame
      table={props}
      dictionary={dictionary}
      screenName={screenNameOf(play())}
      stage={
        phase() === "round"
          ? { name: `Round ${numberOf(play())}`, of: ROUNDS }
          : { name: `Market ${numberOf(play())}`, of: ROUNDS - 1 }
      }
      progress={
        phase() === "market"
          ? undefined
          : {
              score: state().score,
              pending: pointsLaid(play()) - payoff.uncounted(),
              condition: "once you submit",
            }
      }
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
          <Round {...screen()} payoff={payoff} />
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
