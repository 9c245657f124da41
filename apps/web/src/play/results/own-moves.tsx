import "./own-moves.css";
import type { JSX } from "@solidjs/web";
import type { MoveDetail } from "@wordhand/engine";
import { GAMES, positionOf } from "@wordhand/engine/games";
import { For, Show } from "solid-js";
import type { Replayable } from "../../shared/storage/saved-games.ts";
import { counted, figure } from "../../shared/ui/format.ts";
import { Word } from "../../shared/words/word.tsx";
import { moveNames } from "../review/analysis.ts";
import { PointsLeft } from "../review/points-left.tsx";
import { createSolving } from "../review/solving.ts";
import { worstOf } from "../review/summary.ts";

function WhatWasPlayed(props: { detail: MoveDetail }): JSX.Element {
  const { detail } = props;
  if (detail.type === "pass") return "Passed";
  if (detail.type === "joker") return detail.name;
  if (detail.type === "swaps") {
    return detail.swaps.length > 0 ? counted(detail.swaps.length, "swap") : "No swaps";
  }
  return (
    <For each={detail.words} fallback="No words">
      {({ word }) => (
        <>
          <Word word={word} />{" "}
        </>
      )}
    </For>
  );
}

interface OwnMovesProps {
  played: Replayable;
  /** Left out if the game cannot be played again. */
  onRetry?: (move: number) => void;
}

/** The player's moves, each with its points, the points that were left to find, and a way back to it. */
export function OwnMoves(props: OwnMovesProps): JSX.Element {
  const { game, dictionary, deal, moves } = props.played;
  const played = { game, dictionary, deal, moves };
  const { steps } = positionOf(played);
  const names = moveNames(game, steps);
  const { hasGold } = GAMES[game];
  // The solver sends back figures alone, so this needs no guard against spoilers.
  const solving = createSolving(() =>
    hasGold ? { task: "pointsLeft", played, list: "everyday" } : undefined,
  );
  const left = (): number[] | undefined => solving().result;
  const failure = (): string | undefined => solving().failure;
  const bonus = GAMES[played.game].outline(steps).at(-1)?.bonus;
  return (
    <section class="panel own-moves" aria-label="This game">
      <ol class="ruled" aria-busy={left() || failure() || !hasGold ? "false" : "true"}>
        <For each={GAMES[played.game].details(steps)} keyed={false}>
          {(detail, move) => (
            <li>
              <div>
                <small>
                  {names[move]}
                  {bonus && move === steps.length - 1 && `, with ${bonus} for using no extras`}
                </small>{" "}
                <p>
                  <WhatWasPlayed detail={detail()} />
                </p>
              </div>{" "}
              <Show when={left()}>
                {(all) => (
                  <PointsLeft points={all()[move] ?? 0} isWorst={move === worstOf(all())} />
                )}
              </Show>{" "}
              <Show when={detail().type !== "joker"}>
                <b>{figure(steps[move]?.points ?? 0)}</b>
              </Show>
              <Show when={props.onRetry}>
                <button
                  type="button"
                  class="icon"
                  aria-label={`Retry ${names[move]}`}
                  title={`Retry from ${names[move]}`}
                  onClick={() => props.onRetry?.(move)}
                >
                  <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
                    <path d="M5 12a7 7 0 1 0 2.2-5.1L4.5 9.5m0-4.5v4.5H9" />
                  </svg>
                </button>
              </Show>
            </li>
          )}
        </For>
      </ol>
      <Show when={hasGold && !failure()}>
        <p class="muted">“To find” is how much more a better move could have led to.</p>
      </Show>
      <Show when={failure()}>
        <p class="muted">The points left to find cannot be shown. {failure()}</p>
      </Show>
    </section>
  );
}
