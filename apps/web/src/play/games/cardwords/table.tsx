import "./table.css";
import type { JSX } from "@solidjs/web";
import { EXTRAS, NO_EXTRAS_BONUS, SETS } from "@wordhand/engine/cardwords";
import { createMemo, lazy } from "solid-js";
import { announce } from "../../../shared/ui/page.tsx";
import { createDictionary } from "../../../shared/words/dictionary.tsx";
import { createTableActions } from "../../table/actions.ts";
import type { TableProps } from "../../table/game-view.ts";
import { Gauge } from "../../table/parts.tsx";
import { TableFrame } from "../../table/table-frame.tsx";
import { type Play, setIndexOf, sort, stateOf } from "./play.ts";
import { playOf, withPlay } from "./saving.ts";
import { SetScreen } from "./set.tsx";
import { CardsSeen } from "./tools.tsx";

const Reference = lazy(() => import("./reference.tsx"));

function screenNameOf(play: Play): string {
  return `Set ${setIndexOf(play) + 1}`;
}

export default function Table(props: TableProps): JSX.Element {
  const play = createMemo(() => playOf(props.savedGame));
  const state = createMemo(() => stateOf(play()));
  const dictionary = createDictionary(() => props.savedGame.dictionary);
  const { tryChange, refusal, payoff, giveUp } = createTableActions(props, {
    playOf,
    withPlay,
    screenNameOf,
  });
  const hasBonus = (): boolean => state().extras.length === EXTRAS;
  // The bonus stays pending through the last word's count, and is added on the result.
  const total = (): number =>
    state().score - (state().steps.at(-1)?.bonus ?? 0) - payoff.uncounted();
  return (
    <TableFrame
      table={props}
      dictionary={dictionary}
      screenName={screenNameOf(play())}
      stage={{ name: screenNameOf(play()), of: SETS }}
      progress={{
        score: total(),
        pending: hasBonus() ? NO_EXTRAS_BONUS : 0,
        condition: "if you use no extra",
        note: hasBonus() ? `+${NO_EXTRAS_BONUS} if you use no extra` : undefined,
      }}
      reference={() => <Reference state={state()} />}
      actions={[
        { label: "Sort cards", run: () => tryChange(sort) && announce("Sorted, red first.") },
      ]}
      later={[Reference, CardsSeen]}
      onGiveUp={giveUp}
      gauge={<Gauge label="Total">{total()}</Gauge>}
    >
      <SetScreen
        play={play()}
        state={state()}
        refusal={refusal()}
        pointAt={props.pointAt}
        dictionary={dictionary}
        gameId={props.savedGame.id}
        payoff={payoff}
        tryChange={tryChange}
      />
    </TableFrame>
  );
}
