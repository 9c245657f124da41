import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { CURRENT_VERSION } from "@wordhand/dictionary";
import { rungsOf, type Targets } from "@wordhand/engine";
import { type AnyDeal, type GameId, RULES } from "@wordhand/engine/games";
import { createEffect, createMemo } from "solid-js";
import { Coach } from "../../shared/ui/coach.tsx";
import { Prose } from "../../shared/ui/translation.tsx";
import type { GameView } from "./game-view.ts";
import { newSavedGame, openSavedGame, type SavedGame } from "./saved-games.ts";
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
  targets: Targets;
  /** What to say of the table as it lies, or nothing once the tutorial is over. */
  lessonFor(savedGame: SavedGame): Lesson | undefined;
}

/** A game's own table on a fixed deal, with a coach above it. It leads on to today's deal. */
export function Tutorial(props: TutorialProps): JSX.Element {
  const navigate = useNavigate();
  const { game, view, deal } = props;
  const source = { game, deal, dictionary: CURRENT_VERSION };
  const saved = openSavedGame({
    view,
    fresh: () => newSavedGame(`${game}/tutorial`, source, false),
  });
  const lesson = createMemo(() => props.lessonFor(saved.current()));

  function leave(): void {
    dismissTutorial(game);
    navigate(`/play/${game}`, { replace: true });
    saved.discard();
  }
  createEffect(lesson, (due) => void (due ?? leave()));

  return (
    <view.Table
      title="Tutorial"
      rungs={rungsOf(RULES[game], props.targets)}
      savedGame={saved.current()}
      onChange={saved.change}
      onGiveUp={saved.discard}
      pointAt={lesson()?.pointAt}
      banner={
        <Coach
          text={<Prose text={lesson()?.text} />}
          action={lesson()?.isLast ? "Play today" : "Skip"}
          onAction={leave}
        />
      }
    />
  );
}
