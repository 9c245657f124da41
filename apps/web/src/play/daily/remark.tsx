import type { JSX } from "@solidjs/web";
import { isClosed } from "@wordhand/engine";
import { createMemo } from "solid-js";
import { now } from "../../shared/server/clock.ts";
import type { FinishedAttempt } from "../../shared/storage/finished-attempts.ts";
import { counted } from "../../shared/ui/format.ts";
import { type OwnAttempts, topScore } from "../attempts/own-attempts.ts";
import { celebrateOnce } from "../results/moments.ts";
import { closingTime } from "./deadlines.tsx";
import { createIsPersonalBest } from "./personal-best.ts";

/** Why an attempt is not on the board, if it is not. */
function whyUnranked({ status, day, reason }: FinishedAttempt): string | undefined {
  if (status === "refused") return reason;
  if (status === "unranked") return "This day has closed, so the score is kept but not ranked.";
  if (status === "ranked") return undefined;
  return isClosed(day, now())
    ? "Kept on this device. Its day has closed, so it will be unranked."
    : `Kept on this device. It is ranked if it can be sent by ${closingTime(day)}.`;
}

/** The line under a result's grade: how the attempt compares with the player's others. */
export function Remark(props: { attempt: FinishedAttempt; attempts: OwnAttempts }): JSX.Element {
  const rival = createMemo(() =>
    topScore(props.attempts.list().filter(({ id }) => id !== props.attempt.id)),
  );
  const lead = (): number => props.attempt.score - (rival() ?? 0);
  const isPersonalBest = createIsPersonalBest(() =>
    props.attempts.query.data() && lead() > 0 ? props.attempt : undefined,
  );
  const news = createMemo(() => {
    if (isPersonalBest()) return "A personal best!";
    const isBetter = rival() !== undefined && lead() > 0 && props.attempt.status !== "refused";
    return isBetter ? `Your best on this deal, by ${counted(lead(), "point")}!` : undefined;
  });
  const standing = (): string | undefined =>
    rival() !== undefined && lead() <= 0 ? `Your best on this deal is ${rival()}.` : undefined;
  celebrateOnce(props.attempt.id, () => (news() ? "best" : undefined), ".new-best");

  return (
    <p class="muted" role="status">
      <span class="new-best">{news()}</span> {whyUnranked(props.attempt) ?? standing()}
    </p>
  );
}
