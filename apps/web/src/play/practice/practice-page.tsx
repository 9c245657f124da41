import type { JSX } from "@solidjs/web";
import { rungsOf, splitAtCapitals, type Targets } from "@wordhand/engine";
import { GAMES, type GameId } from "@wordhand/engine/games";
import { type Accessor, createMemo, For, Show } from "solid-js";
import { newSavedGame, type Replayable } from "../../shared/storage/saved-games.ts";
import { Coach } from "../../shared/ui/coach.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { Word } from "../../shared/words/word.tsx";
import { type Dealt, isTimed, practiceSaveKey, readPractice } from "../deals/practice.ts";
import { VIEWS } from "../games/views.tsx";
import { createSolvingInTurn } from "../review/solving.ts";
import { openSavedGame } from "../table/open-game.ts";
import { createHints } from "./hints.ts";
import { PracticeResult } from "./result.tsx";

/**
 * A practice deal's targets, solved off the main thread while it is played: Gold, and then the
 * perfect score. They spoil nothing, since a daily deal's are public.
 */
function createSolvedTargets(dealt: Omit<Replayable, "moves">): Accessor<Targets> {
  const played = { ...dealt, moves: [] };
  const hasGold = (): boolean => GAMES[dealt.game].hasGold;
  const { everyday, words } = createSolvingInTurn("bestLine", played, hasGold);
  return createMemo(
    () => ({
      everyday: everyday().result?.score ?? null,
      perfect: words().result?.score ?? null,
    }),
    { equals: (a, b) => a.everyday === b.everyday && a.perfect === b.perfect },
  );
}

/** A hint, in which each word can be tapped for its meaning. */
function HintText(props: { text: string }): JSX.Element {
  return (
    <For each={splitAtCapitals(props.text)} keyed={false}>
      {(part, index) => (
        <Show when={index % 2 === 1} fallback={part()}>
          <Word word={part()} unfinished={part().length === 1} />
        </Show>
      )}
    </For>
  );
}

function PracticeGame(props: { dealt: Dealt }): JSX.Element {
  const { dealt } = props;
  const view = VIEWS[dealt.game];
  const saved = openSavedGame({
    view,
    fresh: () => newSavedGame(practiceSaveKey(dealt), dealt, isTimed.value()),
  });
  const hints = createHints(saved.current, dealt);
  const targets = createSolvedTargets(dealt);
  const hasHint = createMemo(() => hints.text() !== undefined);
  return (
    <Show
      when={!saved.isOver()}
      fallback={
        <Show when={saved.current().id} keyed>
          {(_) => <PracticeResult savedGame={saved.current()} targets={targets} />}
        </Show>
      }
    >
      <view.Table
        title={`Practice${saved.current().toBeat ? ` · ${saved.current().toBeat} to beat` : ""}`}
        rungs={rungsOf(GAMES[dealt.game], targets())}
        savedGame={saved.current()}
        onChange={saved.change}
        onGiveUp={saved.discard}
        payoff={saved.payoff}
        tool={
          GAMES[dealt.game].hasGold && (
            <button type="button" class="button small" onClick={hints.ask}>
              Hint
            </button>
          )
        }
        banner={
          hasHint() && (
            <Coach
              text={<HintText text={hints.text() ?? ""} />}
              action={hints.hasMore() ? "Show me" : "Hide"}
              onAction={hints.hasMore() ? hints.ask : hints.hide}
            />
          )
        }
      />
    </Show>
  );
}

export default function PracticePage(props: {
  game: GameId;
  deal: string;
  dictionary?: string;
}): JSX.Element {
  const deal = createMemo(() => readPractice(props.game, props.deal, props.dictionary));
  return (
    <Show
      when={deal()}
      keyed
      fallback={
        <Page title={`${GAMES[props.game].title} practice`}>
          <section class="panel pending">
            <p>This link does not hold a whole deal. Check that all of it was copied.</p>
            <a class="button primary" href={`/practice/${props.game}`}>
              Practise with a new deal
            </a>
          </section>
        </Page>
      }
    >
      {(dealt) => <PracticeGame dealt={dealt} />}
    </Show>
  );
}
