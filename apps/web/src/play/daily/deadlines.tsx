/** What a player is told about a day's close: at the table before it, and afterwards if it caught them out. */
import type { JSX } from "@solidjs/web";
import { closeOf, type Day, isClosed } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import { type Accessor, createMemo, createSignal, Show } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { now, today } from "../../shared/server/clock.ts";
import { type FinishedAttempt, finishedAttempts } from "../../shared/storage/finished-attempts.ts";
import { changeAttempt } from "../../shared/storage/play-events.ts";
import { Coach } from "../../shared/ui/coach.tsx";
import { dayName, figure, localTime } from "../../shared/ui/format.ts";

/** When a day closes on the player's own clock, such as "Sat 01:00". */
export function closingTime(day: Day): string {
  const weekday = new Date(closeOf(day)).toLocaleDateString("en-GB", { weekday: "short" });
  return `${weekday} ${localTime(closeOf(day))}`;
}

/** A banner for a table whose day has ended. One that is put away comes back at the close. */
export function createDeadlineBanner(on: GameDay): Accessor<JSX.Element> {
  const [dismissed, setDismissed] = createSignal<string>();
  const warning = createMemo(() => {
    if (isClosed(on.day, now())) return "This day has closed, so this game is unranked.";
    return on.day < today() ? `Finish by ${closingTime(on.day)} to be ranked.` : undefined;
  });
  return createMemo(
    () =>
      warning() !== undefined &&
      warning() !== dismissed() && (
        <div class="coach">
          <p>
            <span aria-live="polite">{warning()}</span>{" "}
            <a href={`/play/${gameDayKey({ game: on.game, day: today() })}`}>
              Play&nbsp;today's&nbsp;deal
            </a>
          </p>
          <button type="button" class="link" onClick={() => setDismissed(warning())}>
            OK
          </button>
        </div>
      ),
  );
}

/** Tells of a game that was finished in time but reached the server too late, until it is read. */
export function LateNotice(props: { game: GameId }): JSX.Element {
  const late = (): FinishedAttempt | undefined =>
    finishedAttempts().find(
      ({ game, status, inTime }) => game === props.game && status === "unranked" && inTime,
    );
  return (
    <Show when={late()}>
      {(attempt) => (
        <Coach
          text={`Your ${figure(attempt().score)} of ${dayName(attempt().day)} could not be sent before that day closed. It is kept, but not ranked.`}
          action="OK"
          onAction={() => changeAttempt(attempt().id, { inTime: undefined })}
        />
      )}
    </Show>
  );
}
