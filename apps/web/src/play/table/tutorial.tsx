import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { CURRENT_VERSION } from "@wordhand/dictionary";
import type { AnyDeal, GameId } from "@wordhand/engine/games";
import { createEffect, createMemo } from "solid-js";
import { Coach } from "../../shared/ui/coach.tsx";
import type { GameView } from "./game-view.ts";
import { createSeat, newSitting, type Sitting } from "./sittings.ts";
import { dismissTutorial } from "./tutorial-offer.tsx";

export interface Lesson {
  text: string;
  pointAt?: readonly number[];
  isLast?: boolean;
}

interface TutorialProps {
  game: GameId;
  view: GameView;
  deal: AnyDeal;
  /** What to say of the table as it lies, or nothing once the tutorial is over. */
  lessonFor(sitting: Sitting): Lesson | undefined;
}

/** A game's own table on a fixed deal, with a coach above it. It leads on to today's deal. */
export function Tutorial(props: TutorialProps): JSX.Element {
  const navigate = useNavigate();
  const { game, view, deal } = props;
  const source = { game, deal, dictionary: CURRENT_VERSION };
  const seat = createSeat({ view, fresh: () => newSitting(`${game}/tutorial`, source, false) });
  const lesson = createMemo(() => props.lessonFor(seat.sitting()));

  function leave(): void {
    dismissTutorial(game);
    navigate(`/play/${game}`, { replace: true });
    seat.leave();
  }
  createEffect(lesson, (due) => void (due ?? leave()));

  return (
    <view.Table
      title="Tutorial"
      sitting={seat.sitting()}
      onChange={seat.change}
      onGiveUp={seat.leave}
      pointAt={lesson()?.pointAt}
      banner={
        <Coach
          text={lesson()?.text ?? ""}
          action={lesson()?.isLast ? "Play today" : "Skip"}
          onAction={leave}
        />
      }
    />
  );
}
