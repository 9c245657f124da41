import type { JSX } from "@solidjs/web";
import { addDays, isClosed } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { createMemo, Show } from "solid-js";
import * as v from "valibot";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { now, today } from "../../shared/server/clock.ts";
import { type FinishedAttempt, finishedAttempts } from "../../shared/storage/finished-attempts.ts";
import { playerSignal } from "../../shared/storage/player-storage.ts";
import { dayName } from "../../shared/ui/format.ts";

/** For each game, the latest day whose review was opened or declined. */
const dismissed = playerSignal("reviews", v.record(v.string(), v.string()), {});

export function dismissReview({ game, day }: GameDay): void {
  dismissed.update((days) => ((days[game] ?? "") < day ? { ...days, [game]: day } : days));
}

/** Offers the best game of the latest closed day that was played, until it is opened or declined. */
export function ReviewOffer(props: { game: GameId }): JSX.Element {
  const isDue = ({ game, day, status }: FinishedAttempt): boolean =>
    game === props.game &&
    status === "ranked" &&
    day > (dismissed.value()[game] ?? "") &&
    isClosed(day, now());
  const due = createMemo(() =>
    finishedAttempts()
      .filter(isDue)
      .sort((a, b) => b.day.localeCompare(a.day) || b.score - a.score)
      .at(0),
  );
  return (
    <Show when={due()}>
      {(attempt) => (
        <div class="coach">
          <p>
            What did you miss?{" "}
            <a href={`/attempts/${gameDayKey(attempt())}/${attempt().id}`}>
              Review{" "}
              {attempt().day === addDays(today(), -1)
                ? `yesterday's ${RULES[props.game].title}`
                : `${RULES[props.game].title} of ${dayName(attempt().day)}`}
            </a>
          </p>
          <button type="button" class="link" onClick={() => dismissReview(attempt())}>
            Skip
          </button>
        </div>
      )}
    </Show>
  );
}
