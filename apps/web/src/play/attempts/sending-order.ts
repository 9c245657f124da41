/** Which of the outbox's items may go next. Order matters only within a deal, for its first try. */
import { type GameDay, gameDayKey } from "../../shared/games.ts";

export interface Unsent extends GameDay {
  id: string;
}

export interface GiveUp extends Unsent {
  /** The ids of the attempts on its deal that were finished before it began. */
  after: string[];
}

/** What became of an item in this round of sending. One that keeps failing is `stuck`. */
export type Setback = "failed" | "stuck";

export function nextToSend<Attempt extends Unsent>(
  attempts: Attempt[],
  giveUps: GiveUp[],
  setbacks: ReadonlyMap<string, Setback>,
): Attempt | GiveUp | undefined {
  const isOn = (deal: GameDay) => (item: Unsent) => gameDayKey(item) === gameDayKey(deal);
  const untried = (item?: Unsent): boolean => item !== undefined && !setbacks.has(item.id);

  for (const attempt of attempts.filter(untried)) {
    if (attempts.filter(isOn(attempt)).some(({ id }) => setbacks.get(id) === "failed")) continue;
    const earlier = giveUps.filter(isOn(attempt)).find(({ after }) => !after.includes(attempt.id));
    if (!earlier || untried(earlier)) return earlier ?? attempt;
  }
  // Sent ahead of an earlier attempt, a give-up would cost that attempt the first try.
  return giveUps.filter(untried).find(({ after }) => attempts.every((a) => !after.includes(a.id)));
}
