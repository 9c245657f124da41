import "./tutorial.css";
import type { JSX } from "@solidjs/web";
import { CURRENT_VERSION } from "@wordhand/dictionary";
import type { AnyDeal, GameId } from "@wordhand/engine/games";
import { type Component, createEffect, createMemo, createSignal, Show } from "solid-js";
import { newSavedGame, type SavedGame } from "../../shared/storage/saved-games.ts";
import { Coach } from "../../shared/ui/coach.tsx";
import { WordCards } from "../../shared/ui/letter-cards.tsx";
import { Masthead } from "../../shared/ui/page.tsx";
import { Prose } from "../../shared/ui/translation.tsx";
import type { StoredFormat, TableProps } from "./game-view.ts";
import { openSavedGame } from "./open-game.ts";
import { dismissTutorial } from "./tutorial-offer.tsx";

export interface Lesson {
  text: string;
  pointAt?: readonly number[];
}

interface TutorialProps {
  game: GameId;
  view: StoredFormat & { Table: Component<TableProps> };
  deal: AnyDeal;
  /** What to say of the table as it lies, or nothing once the tutorial is over. */
  lessonFor(savedGame: SavedGame): Lesson | undefined;
  /** What is left to know, which is said at the end. */
  lastWord: string;
}

/** Today's game is ranked, so the player is asked before it begins. */
function Ending(props: Pick<TutorialProps, "game" | "lastWord">): JSX.Element {
  return (
    <main class="page all-felt">
      <Masthead title="Tutorial" />
      <section class="ending" aria-label="End of the tutorial">
        <WordCards word="READY" />
        <h2 class="headline">That's how it goes</h2>
        <p>{props.lastWord}</p>
        <p class="muted">Everyone gets the same cards today, and your score goes on the board.</p>
        <a class="button primary" href={`/play/${props.game}`}>
          Play today's cards
        </a>
        <a class="button" href={`/practice/${props.game}`}>
          Practise first
        </a>
      </section>
    </main>
  );
}

/** A game's own table on a fixed deal, with a coach above it. */
export function Tutorial(props: TutorialProps): JSX.Element {
  const { game, view, deal } = props;
  const source = { game, deal, dictionary: CURRENT_VERSION };
  const saved = openSavedGame({
    view,
    fresh: () => newSavedGame(`${game}/tutorial`, source, false),
  });
  const lesson = createMemo(() => props.lessonFor(saved.current()));
  const [hasEnded, setEnded] = createSignal(false);

  function end(): void {
    setEnded(true);
    dismissTutorial(game);
    saved.discard();
  }
  // The last word is counted before the table goes.
  createEffect(
    () => !lesson() && saved.payoff.beats() === undefined,
    (isOver) => void (isOver && end()),
  );

  return (
    <Show when={!hasEnded()} fallback={<Ending game={game} lastWord={props.lastWord} />}>
      <view.Table
        title="Tutorial"
        savedGame={saved.current()}
        onChange={saved.change}
        onGiveUp={saved.discard}
        payoff={saved.payoff}
        isCoached
        pointAt={lesson()?.pointAt}
        banner={
          <Coach
            text={<Prose text={lesson()?.text ?? "Well played!"} />}
            action="Skip"
            onAction={end}
          />
        }
      />
    </Show>
  );
}
