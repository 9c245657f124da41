import "./replays.css";
import { dynamicComponent, type JSX } from "@solidjs/web";
import type { ReplayFile } from "@wordhand/engine/files";
import { type AnyDeal, type AnyState, GAMES, type GameId } from "@wordhand/engine/games";
import { createMemo, createSignal, Show } from "solid-js";
import { WordReport } from "../../shared/reports/names-and-words.tsx";
import type { Replayable } from "../../shared/storage/saved-games.ts";
import { download } from "../../shared/ui/copy-and-download.ts";
import { figure } from "../../shared/ui/format.ts";
import { VIEWS } from "../games/views.tsx";
import { CountUp } from "../table/motion.tsx";
import { Gauge } from "../table/parts.tsx";

interface ViewerProps {
  game: GameId;
  deal: AnyDeal;
  steps: AnyState["steps"];
  /** Why the move after the last step was illegal. The viewer then opens there. */
  illegal?: string;
}

/** Steps through a game, a move at a time. */
export function Viewer(props: ViewerProps): JSX.Element {
  const ReplayFrame = dynamicComponent(() => VIEWS[props.game].ReplayFrame);
  const last = createMemo(() => props.steps.length);
  const [at, setAt] = createSignal(() => (props.illegal ? last() : 0));
  const shown = createMemo(() => props.steps.slice(0, at()));
  const bank = (): number => shown().reduce((sum, step) => sum + step.points, 0);
  const caption = (): string => {
    const move = GAMES[props.game].working(shown())[at() - 1];
    if (!move) return "The deal";
    return move.points
      ? `${move.label}: ${move.points > 0 ? "+" : ""}${figure(move.points)}`
      : move.label;
  };
  const go = (by: number): void => void setAt(Math.min(Math.max(at() + by, 0), last()));

  return (
    <section class="panel viewer" aria-label="Replay">
      <header class="split-row">
        <h2 aria-live="polite">{caption()}</h2>
        <Gauge label="Score">
          <CountUp value={bank()} />
        </Gauge>
      </header>
      <div class="replay-controls">
        <button
          type="button"
          class="button small"
          aria-disabled={at() === 0 ? "true" : "false"}
          onClick={() => go(-1)}
        >
          Back
        </button>
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={caption()}
          min={0}
          max={last()}
          value={at()}
          onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
        />
        <button
          type="button"
          class="button small primary"
          aria-disabled={at() === last() ? "true" : "false"}
          onClick={() => go(1)}
        >
          Next
        </button>
      </div>
      <Show when={props.illegal && at() === last()}>
        <p class="illegal">
          <b>Move {last() + 1} cannot follow.</b> {props.illegal}
        </p>
      </Show>
      <ReplayFrame deal={props.deal} steps={shown()} />
      <WordReport game={props.game} steps={props.steps} />
    </section>
  );
}

export function downloadReplay({ game, dictionary, day, deal, moves }: Replayable): void {
  const file: ReplayFile = { format: 1, game, dictionary, day, deal, moves };
  const name = `wordhand-${game}-${day ?? "practice"}.json`;
  download(name, "application/json", `${JSON.stringify(file, null, 2)}\n`);
}
