import type { JSX } from "@solidjs/web";
import { isClosed } from "@wordhand/engine";
import { TROPHIES, TROPHY_IDS } from "@wordhand/engine/trophies";
import { createMemo, Show } from "solid-js";
import { now } from "../../shared/server/clock.ts";
import type { FinishedAttempt } from "../../shared/storage/finished-attempts.ts";
import { topScore } from "../../shared/storage/finished-attempts.ts";
import { counted } from "../../shared/ui/format.ts";
import type { OwnAttempts } from "../attempts/own-attempts.ts";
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

/** Names a trophy or two. The cabinet has their badges. */
function trophyNews(won: readonly string[]): string | undefined {
  const names = TROPHY_IDS.filter((id) => won.includes(id)).map((id) => TROPHIES[id].name);
  if (names.length < 2) return names[0] && `Trophy: ${names[0]}`;
  const more = names.length > 2 ? ` and ${names.length - 2} more` : "";
  return `Trophies: ${names.slice(0, 2).join(", ")}${more}`;
}

interface RemarkProps {
  attempt: FinishedAttempt;
  attempts: OwnAttempts;
  trophies: readonly string[];
  /** Whether it is too soon to say that the attempt is waiting. */
  isSending: boolean;
}

/** The line under a result's grade: how the attempt compares with the player's others, and what it won. */
export function Remark(props: RemarkProps): JSX.Element {
  const rival = createMemo(() =>
    topScore(props.attempts.list().filter(({ id }) => id !== props.attempt.id)),
  );
  const lead = (): number => props.attempt.score - (rival() ?? 0);
  const areRivalsKnown = (): boolean =>
    Boolean(props.attempt.firstTry || props.attempts.query.data());
  const isPersonalBest = createIsPersonalBest(() =>
    areRivalsKnown() && lead() > 0 ? props.attempt : undefined,
  );
  const news = createMemo(() => {
    if (isPersonalBest()) return "A personal best!";
    const isBetter = rival() !== undefined && lead() > 0 && props.attempt.status !== "refused";
    return isBetter ? `Your best on this deal, by ${counted(lead(), "point")}!` : undefined;
  });
  const standing = (): string | undefined =>
    rival() !== undefined && lead() <= 0 ? `Your best on this deal is ${rival()}.` : undefined;
  const caveat = (): string | undefined =>
    props.isSending ? undefined : whyUnranked(props.attempt);
  celebrateOnce(props.attempt.id, "best", () => news() !== undefined);
  celebrateOnce(props.attempt.id, "trophy", () => props.trophies.length > 0);

  return (
    <p class="remark" role="status">
      <span class="new-best">{news()}</span> {caveat() ?? standing()}{" "}
      <Show when={trophyNews(props.trophies)}>
        <a class="new-trophy" href="/trophies">
          {trophyNews(props.trophies)}
        </a>
      </Show>
    </p>
  );
}
