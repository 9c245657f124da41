import "./table.css";
import type { JSX } from "@solidjs/web";
import { HANDS, jokersIn, rules } from "@wordhand/engine/run";
import { createMemo, For, Show } from "solid-js";
import { createQuery } from "../../../shared/server/query.ts";
import { createDictionary } from "../../../shared/words/dictionary.tsx";
import { fetchList } from "../../../shared/words/lists.ts";
import { createTableActions } from "../../table/actions.ts";
import type { TableProps } from "../../table/game-view.ts";
import { createSpellingRole } from "../../table/hand.tsx";
import { CountUp } from "../../table/motion.tsx";
import { Gauge } from "../../table/parts.tsx";
import { TableFrame } from "../../table/table-frame.tsx";
import { HandScene } from "./hand-scene.tsx";
import { JokerCard } from "./jokers.tsx";
import { Offer } from "./offer.tsx";
import { handNumberOf, isOffering, playOf, screenNameOf, stateOf, withPlay } from "./play.ts";
import { Scoring } from "./reference.tsx";
import { HouseRules } from "./targets.tsx";

export default function Table(props: TableProps): JSX.Element {
  const play = createMemo(() => playOf(props.savedGame));
  const moves = createMemo(() => play().moves);
  const deal = createMemo(() => play().deal);
  const state = createMemo(() => stateOf({ deal: deal(), moves: moves() }));
  const number = createMemo(() => handNumberOf(play()));
  const screenName = createMemo(() => screenNameOf(play()));
  const version = createMemo(() => props.savedGame.dictionary);
  const dictionary = createDictionary(version);
  // The ending needs the everyday words, and the connection may be gone by then.
  createQuery(
    () => dictionary.words.data() && `${version()}/everyday`,
    () => fetchList(version(), "everyday"),
  );
  const actions = createTableActions(props, { playOf, withPlay, screenNameOf });
  const spelling = createSpellingRole(play, actions.tryChange);

  const reference = (): JSX.Element => (
    <div class="run-frame">
      <HouseRules deal={deal()} from={number()} />
      <For each={jokersIn(moves())}>{(joker) => <JokerCard joker={joker} />}</For>
      <Scoring />
    </div>
  );

  return (
    <TableFrame
      table={props}
      dictionary={dictionary}
      screenName={screenName()}
      stage={{ name: `Hand ${number() + 1}`, of: HANDS }}
      progress={undefined}
      actions={isOffering(play()) ? undefined : spelling.actions}
      reference={reference}
      onGiveUp={actions.giveUp}
      gauge={
        <Gauge label="Total">
          <CountUp value={state().score} />
        </Gauge>
      }
    >
      {/* Each offer and hand is laid afresh, so that nothing chosen or asked outlasts it. */}
      <Show when={!rules.isOver(state()) && screenName()} keyed>
        {(_) => (
          <Show
            when={isOffering(play())}
            fallback={
              <HandScene
                play={play()}
                state={state()}
                actions={actions}
                dictionary={dictionary}
                spelling={spelling}
              />
            }
          >
            <Offer play={play()} state={state()} tryChange={actions.tryChange} />
          </Show>
        )}
      </Show>
    </TableFrame>
  );
}
