import type { MoveDetail } from "@wordhand/engine";
import { writtenCard } from "@wordhand/engine/cardwords";
import { GAMES, type GameId } from "@wordhand/engine/games";
import type { BestLine } from "@wordhand/engine/review";
import { type Accessor, createMemo, createSignal } from "solid-js";
import type { SavedGame } from "../../shared/storage/saved-games.ts";
import { counted } from "../../shared/ui/format.ts";
import { createSolving, type Job, type WordChoice } from "../review/solving.ts";
import { createSpoilerGuard } from "../review/spoiler-guard.ts";

type Words = Extract<MoveDetail, { type: "words" }>["words"];

/** A word, with its cards where they are not simply its letters: other cards may score less. */
function withCards({ word, cards, extras }: Words[number]): string {
  if (cards.join("") === word) return word;
  const written = cards.map((card) => (extras.includes(card) ? "extra " : "") + writtenCard(card));
  return `${word}: ${written.join(", ")}`;
}

function nudge(words: Words): string {
  const clues = words.map(
    ({ word }, index) => `${word.length}${index ? "" : " letters"} starting ${word[0]}`,
  );
  const extras = words.flatMap((word) => word.extras).length;
  return `Look for ${clues.join(", ")}${extras ? `, with ${counted(extras, "extra")}` : ""}.`;
}

/** A nudge towards the best line's next move, and then the move itself. */
function hintsOn(game: GameId, line: BestLine, move: number): string[] {
  const [best, next] = GAMES[game].details(line.steps).slice(move);
  const ending = `You can finish on ${line.score}.`;
  if (best?.type === "words")
    return [nudge(best.words), `${best.words.map(withCards).join(", ")}. ${ending}`];
  if (best?.type !== "swaps") return [`Pass. ${ending}`];
  if (best.swaps.length === 0) return [`Make no swaps. ${ending}`];
  const words = next?.type === "words" ? next.words.map(({ word }) => word) : [];
  return [
    `${counted(best.swaps.length, "swap")} would let you play ${words.join(", ")}.`,
    `Swap ${best.swaps.map((swap) => `${swap.out} for ${swap.in}`).join(", ")}.`,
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
