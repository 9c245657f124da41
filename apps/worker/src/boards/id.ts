import { type Day, isClosed } from "@wordhand/engine";
import type { Division } from "@wordhand/engine/divisions";
import type { GameId } from "@wordhand/engine/games";
import { isWeekClosed, type Week } from "@wordhand/engine/leagues";

/** The League is kept as one more game, whose days are Mondays and whose scores are totals. */
const THE_LEAGUE = "league";

/** A public board: a game's day, one division of it, or a week of The League. */
export interface BoardId {
  game: GameId | typeof THE_LEAGUE;
  day: Day;
  division?: Division;
}

export function weekBoard(week: Week): BoardId {
  return { game: THE_LEAGUE, day: week };
}

export function boardName({ game, day, division }: BoardId): string {
  return division ? `${game}/${day}/${division}` : `${game}/${day}`;
}

export function isBoardClosed({ game, day }: BoardId, now: number): boolean {
  return game === THE_LEAGUE ? isWeekClosed(day, now) : isClosed(day, now);
}
