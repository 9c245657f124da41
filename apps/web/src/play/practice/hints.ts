import type { MoveDetail } from "@wordhand/engine";
import { GAMES, type GameId } from "@wordhand/engine/games";
import type { BestLine } from "@wordhand/engine/review";
import { type Accessor, createMemo, createSignal } from "solid-js";
import { counted } from "../../shared/ui/format.ts";
import { moveNames } from "../review/analysis.ts";
import { createSolving, type Job, type WordChoice } from "../review/solving.ts";
import { createSpoilerGuard } from "../review/spoiler-guard.ts";
import type { SavedGame } from "../table/saved-games.ts";

function wordsIn(detail: MoveDetail | undefined): string[] {
  return detail?.type === "words" ? detail.words.map(({ word }) => word) : [];
}

/** A nudge towards the best line's next move, and then the move itself. */
function hintsOn(game: GameId, line: BestLine, move: number): string[] {
  const [best, next] = GAMES[game].details(line.steps).slice(move);
  const ending = `Best play ends on ${line.score}.`;
  if (best?.type === "words") {
    const words = wordsIn(best);
    const clues = words.map(
      (word, index) => `${word.length}${index ? "" : " letters"} starting ${word[0]}`,
    );
    return [`Look for ${clues.join(", ")}.`, `${words.join(", ")}. ${ending}`];
  }
  if (best?.type !== "swaps") return [`Pass. ${ending}`];
  if (best.swaps.length === 0) return [`${moveNames(game, line.steps)[move]}: no swaps. ${ending}`];
  return [
    `${counted(best.swaps.length, "change")} would let you play ${wordsIn(next).join(", ")}.`,
    `Best here: ${best.swaps.map((swap) => `${swap.out} for ${swap.in}`).join(", ")}.`,
  ];
}

export interface Hints {
  /** What the hint says. Nothing until one is asked for, and again after each move. */
  text: Accessor<string | undefined>;
  /** Whether asking again would say more. */
  hasMore: Accessor<boolean>;
  ask(): void;
  hide(): void;
}

export function createHints(
  savedGame: Accessor<SavedGame>,
  first: Pick<SavedGame, "game" | "deal">,
): Hints {
  const whyBlocked = createSpoilerGuard(first);
  const turn = createMemo(() => JSON.stringify(savedGame().moves));
  const [asked, setAsked] = createSignal({ turn: "", times: 0 });
  const times = createMemo(() => (asked().turn === turn() ? asked().times : 0));

  const jobWith = (list: WordChoice): Job<"bestLine"> => {
    const { game, dictionary, deal, moves } = savedGame();
    return { task: "bestLine", played: { game, dictionary, deal, moves }, list };
  };
  const everyday = createSolving(() =>
    times() > 0 && !whyBlocked() ? jobWith("everyday") : undefined,
  );
  const needsAll = (): boolean => everyday().code === "unsolvable";
  const all = createSolving(() => (needsAll() ? jobWith("words") : undefined));

  const texts = createMemo(() => {
    const { result, failure } = needsAll() ? all() : everyday();
    if (result) return hintsOn(first.game, result, savedGame().moves.length);
    return [whyBlocked() ?? failure ?? "Thinking…"];
  });
  const level = (): number => Math.min(times(), texts().length);
  return {
    text: () => texts()[level() - 1],
    hasMore: () => level() < texts().length,
    ask: () => void setAsked({ turn: turn(), times: level() + 1 }),
    hide: () => void setAsked({ turn: turn(), times: 0 }),
  };
}
