import { type Accessor, createMemo, createSignal } from "solid-js";
import { createSolving, type Job, type WordChoice } from "../review/solving.ts";
import { createSpoilerGuard } from "../review/spoiler-guard.ts";
import type { SavedGame } from "../table/saved-games.ts";
import { hintsOn } from "./hint-text.ts";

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
