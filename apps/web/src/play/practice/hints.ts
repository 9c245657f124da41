import { GAMES, type GameId } from "@wordhand/engine/games";
import type { BestLine } from "@wordhand/engine/review";
import { type Accessor, createMemo, createSignal } from "solid-js";
import { counted } from "../../shared/ui/format.ts";
import { createEmbargo } from "../review/embargo.ts";
import { createSolving, type Job, type WordChoice } from "../review/solving.ts";
import type { Sitting } from "../table/sittings.ts";

export interface Hints {
  /** What the hint says. Nothing until one is asked for, and again after each move. */
  text: Accessor<string | undefined>;
  /** Whether asking again would say more. */
  hasMore: Accessor<boolean>;
  ask(): void;
  hide(): void;
}

/** A nudge towards the best line's next move, and then the move itself. */
function hintsOn(game: GameId, line: BestLine, move: number): string[] {
  const rules = GAMES[game];
  const rounds = rules.words(line.steps.slice(move, move + 1));
  const words = rounds.flat();
  const { label, lines } = rules.working(line.steps)[move] ?? { label: "", lines: [] };
  const shapes = words.map(
    (word, index) => `${word.length}${index ? "" : " letters"} starting ${word[0]}`,
  );
  const ending = `Best play ends on ${line.score}.`;
  if (words.length > 0) return [`Look for ${shapes.join(", ")}.`, `${words.join(", ")}. ${ending}`];
  if (rounds.length > 0) return [`Pass. ${ending}`];
  if (lines.length === 0) return [`${label}. ${ending}`];
  const next = rules.words(line.steps.slice(move + 1, move + 2)).flat();
  return [
    `${counted(lines.length, "change")} would let you play ${next.join(", ")}.`,
    `Best here: ${lines.map((one) => one.label.replace(/^Swapped /, "")).join(", ")}.`,
  ];
}

export function createHints(
  sitting: Accessor<Sitting>,
  first: Pick<Sitting, "game" | "deal">,
): Hints {
  const embargo = createEmbargo(first);
  const turn = createMemo(() => JSON.stringify(sitting().moves));
  const [asked, setAsked] = createSignal({ turn: "", times: 0 });
  const times = createMemo(() => (asked().turn === turn() ? asked().times : 0));

  const jobWith = (list: WordChoice): Job<"bestLine"> => {
    const { game, dictionary, deal, moves } = sitting();
    return { task: "bestLine", played: { game, dictionary, deal, moves }, list };
  };
  const everyday = createSolving(() =>
    times() > 0 && !embargo() ? jobWith("everyday") : undefined,
  );
  const needsAll = (): boolean => everyday().code === "unsolvable";
  const all = createSolving(() => (needsAll() ? jobWith("words") : undefined));

  const texts = createMemo(() => {
    const { result, failure } = needsAll() ? all() : everyday();
    if (result) return hintsOn(first.game, result, sitting().moves.length);
    return [embargo() ?? failure ?? "Thinking…"];
  });
  const level = (): number => Math.min(times(), texts().length);
  return {
    text: () => texts()[level() - 1],
    hasMore: () => level() < texts().length,
    ask: () => void setAsked({ turn: turn(), times: level() + 1 }),
    hide: () => void setAsked({ turn: turn(), times: 0 }),
  };
}
