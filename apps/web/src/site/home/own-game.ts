/** What Home says of one of today's games, from the profile and from what this device has played since. */

import { addDays, type Grade, gradeName, gradeOf, handsWon, rungsOf } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { type Accessor, createMemo } from "solid-js";
import { createDeal, type Deal } from "../../play/deals/daily.ts";
import { isUnderway } from "../../play/deals/playing-again.tsx";
import { VIEWS } from "../../play/games/views.tsx";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { summaryOf } from "../../shared/storage/current-player.ts";
import { finishedAttempts, topScore } from "../../shared/storage/finished-attempts.ts";
import { savedGameAt } from "../../shared/storage/saved-games.ts";
import { figure } from "../../shared/ui/format.ts";

export interface OwnGame {
  deal: Deal | undefined;
  grade?: Grade;
  /** Such as "Silver · 447". Absent until the game has been touched. */
  state?: string;
  action: string;
  href: string;
  /** The address of yesterday's game, if that is unfinished. */
  unfinished?: string;
}

export function createOwnGame(game: GameId): Accessor<OwnGame> {
  const on = (): GameDay => ({ game, day: today() });
  const deal = createDeal(on, VIEWS);
  return createMemo(() => {
    const [key, yesterday] = [gameDayKey(on()), { game, day: addDays(today(), -1) }];
    const local = finishedAttempts().filter((one) => gameDayKey(one) === key);
    const scores = [
      topScore(local.filter(({ status }) => status === "ranked")),
      summaryOf(on())?.best,
    ];
    const best = Math.max(-1, ...scores.map((score) => score ?? -1));
    const isGraded = best >= 0 && RULES[game].hasGold;
    const grade = isGraded ? gradeOf(rungsOf(RULES[game], deal.data()?.targets), best) : undefined;

    const hands = handsWon(RULES[game], local.find(({ score }) => score === best)?.won);

    function state(): string | undefined {
      if (best >= 0) return `${grade ? gradeName(grade) : (hands ?? "Best")} · ${figure(best)}`;
      if (local.some(({ status }) => status === "waiting")) return "Waiting to send";
      return isUnderway(on()) ? "In play" : undefined;
    }
    function action(): string {
      if (isUnderway(on())) return "Continue";
      if (savedGameAt(key)) return "See your result";
      return local.length > 0 || summaryOf(on())?.attempts ? "Play again" : "Play";
    }

    const unfinished = isUnderway(yesterday) ? `/play/${gameDayKey(yesterday)}` : undefined;
    // The short address would open yesterday's game, if that is unfinished.
    const href = `/play/${unfinished ? key : game}`;
    return { deal: deal.data(), grade, state: state(), action: action(), href, unfinished };
  });
}
