import type { JSX } from "@solidjs/web";
import type { OutlineRound } from "@wordhand/engine";
import { GAMES, positionOf } from "@wordhand/engine/games";
import type { SharedResult } from "@wordhand/worker/api";
import { createMemo, For, Show } from "solid-js";
import { gameDayKey } from "../../shared/games.ts";
import type { FinishedAttempt } from "../../shared/storage/finished-attempts.ts";
import { figure } from "../../shared/ui/format.ts";
import type { OwnAttempts } from "../attempts/own-attempts.ts";
import type { Deal } from "../deals/daily.ts";
import { Marks } from "./marks.tsx";
import { rivalryOf } from "./rivalry.ts";
import { createSharedResult, isOwn } from "./shared-result.ts";

type Side = Pick<SharedResult, "score" | "outline">;

/** What a score holds beyond its rounds: spending, or a bonus. */
function restOf({ score, outline }: Side): number {
  return outline.reduce((rest, round) => rest - round.points, score);
}

function RoundCell(props: { round: OutlineRound | undefined }): JSX.Element {
  return (
    <td>
      <Show when={props.round}>
        {(round) => (
          <>
            <b>{figure(round().points)}</b> <Marks round={round()} />
          </>
        )}
      </Show>
    </td>
  );
}

function Rounds(props: { label: string; own: Side; other: SharedResult }): JSX.Element {
  const sides = (): Side[] => [props.own, props.other];
  return (
    <table class="comparison">
      <thead>
        <tr>
          <td />
          <th scope="col">{props.label}</th>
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
          <For each={sides()}>{(side) => <td>{figure(side.score)}</td>}</For>
        </tr>
      </tbody>
    </table>
  );
}

interface ComparisonProps {
  other: SharedResult;
  deal: Deal;
  attempts: OwnAttempts;
}

/** The player's best game beside a shared one. Nothing if they have not played, or it is their own. */
export function Comparison(props: ComparisonProps): JSX.Element {
  const rivalry = createMemo(() =>
    isOwn(props.other) ? undefined : rivalryOf(props.attempts.list(), props.other.score),
  );
  function sideOf({ moves }: FinishedAttempt): Side {
    const { score, steps } = positionOf({ ...props.deal, moves });
    return { score, outline: GAMES[props.deal.game].outline(steps) };
  }
  return (
    <Show when={rivalry()}>
      {(found) => (
        <section class="panel rivalry" aria-label="Head to head">
          <details>
            <summary>
              <h2>{found().verdict}</h2>
              <span class="muted">
                {found().label}: {figure(found().best.score)} · <bdi>{props.other.player.name}</bdi>
                : {figure(props.other.score)}
              </span>
            </summary>
            <Rounds label={found().label} own={sideOf(found().best)} other={props.other} />
          </details>
        </section>
      )}
    </Show>
  );
}

/** On a result: the comparison with the link that brought the player here, unless it has gone. */
export function Challenge(props: Omit<ComparisonProps, "other"> & { share: string }): JSX.Element {
  const shared = createSharedResult(() => props.share);
  const other = (): SharedResult | undefined => {
    const result = shared.data();
    return result && gameDayKey(result) === gameDayKey(props.deal) ? result : undefined;
  };
  return (
    <Show when={other()}>
      {(theirs) => <Comparison other={theirs()} deal={props.deal} attempts={props.attempts} />}
    </Show>
  );
}
