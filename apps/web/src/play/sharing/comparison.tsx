import type { JSX } from "@solidjs/web";
import type { OutlineRound } from "@wordhand/engine";
import { type AnyState, GAMES } from "@wordhand/engine/games";
import type { SharedResult } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { counted, figure } from "../../shared/ui/format.ts";
import { isOwn, Marks } from "./others-game.tsx";
import { createSharedResult } from "./share-page.tsx";

type Side = Pick<SharedResult, "score" | "outline">;

/** What a score holds beyond its rounds: spending, or a bonus. */
function restOf({ score, outline }: Side): number {
  return outline.reduce((rest, round) => rest - round.points, score);
}

function verdictOn(lead: number): string {
  if (lead === 0) return "A tie";
  return lead > 0 ? `You won by ${counted(lead, "point")}` : `${counted(-lead, "point")} behind`;
}

function RoundCell(props: { round: OutlineRound | undefined }): JSX.Element {
  return (
    <td>
      <Show when={props.round}>
        {(round) => (
          <>
            <b>{round().points}</b> <Marks round={round()} />
          </>
        )}
      </Show>
    </td>
  );
}

function Rounds(props: { own: Side; other: SharedResult }): JSX.Element {
  const sides = (): Side[] => [props.own, props.other];
  return (
    <table class="comparison">
      <thead>
        <tr>
          <td />
          <th scope="col">You</th>
          <th scope="col">
            <bdi>{props.other.player.name}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <For each={props.own.outline} keyed={false}>
          {(round, index) => (
            <tr>
              <th scope="row">
                {GAMES[props.other.game].roundName} {index + 1}
              </th>
              <RoundCell round={round()} />
              <RoundCell round={props.other.outline[index]} />
            </tr>
          )}
        </For>
        <Show when={sides().some(restOf)}>
          <tr>
            <th scope="row">{sides().some((side) => restOf(side) < 0) ? "Spent" : "Bonus"}</th>
            <For each={sides()}>{(side) => <td>{figure(restOf(side))}</td>}</For>
          </tr>
        </Show>
        <tr class="total">
          <th scope="row">Score</th>
          <For each={sides()}>{(side) => <td>{side.score}</td>}</For>
        </tr>
      </tbody>
    </table>
  );
}

/** The player's game beside the shared one that brought them here. Nothing if that has gone, or is their own. */
export function Comparison(props: { share: string; on: GameDay; position: AnyState }): JSX.Element {
  const shared = createSharedResult(() => props.share);
  const other = (): SharedResult | undefined => {
    const result = shared.data();
    const isRival = result && !isOwn(result);
    return isRival && gameDayKey(result) === gameDayKey(props.on) ? result : undefined;
  };
  const own = (): Side => ({
    score: props.position.score,
    outline: GAMES[props.on.game].outline(props.position.steps),
  });
  return (
    <Show when={other()}>
      {(theirs) => (
        <section class="panel" aria-label="Head to head">
          <h2>{verdictOn(own().score - theirs().score)}</h2>
          <Rounds own={own()} other={theirs()} />
        </section>
      )}
    </Show>
  );
}
