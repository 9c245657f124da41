import type { MoveDetail } from "@wordhand/engine";
import { writtenCard } from "@wordhand/engine/cardwords";
import { GAMES, type GameId } from "@wordhand/engine/games";
import type { BestLine } from "@wordhand/engine/review";
import { counted } from "../../shared/ui/format.ts";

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
export function hintsOn(game: GameId, line: BestLine, move: number): string[] {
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
