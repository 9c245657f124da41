import type { JSX } from "@solidjs/web";
import { shareText, type Targets } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { gameDayKey } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import type { FinishedAttempt } from "../../shared/storage/finished-attempts.ts";
import { ShareButtons } from "../../shared/ui/share-buttons.tsx";
import type { Deal } from "../deals/daily.ts";
import { positionOf } from "../table/saved-games.ts";

interface ShareAttemptProps {
  attempt: FinishedAttempt;
  deal: Deal;
  targets: Targets | undefined;
}

/** Links are kept because a share sheet opens only just after a press, with no time for a request. */
const links = new Map<string, string>();

/** The attempt's own page or, if the server cannot give one, the deal's. */
async function linkTo(attempt: FinishedAttempt): Promise<string> {
  try {
    const url =
      links.get(attempt.id) ??
      (await api("POST /daily/{game}/{day}/attempts/{id}/share", attempt)).url;
    links.set(attempt.id, url);
    return url;
  } catch {
    return `${location.origin}/play/${gameDayKey(attempt)}`;
  }
}

export function ShareAttempt(props: ShareAttemptProps): JSX.Element {
  async function text(): Promise<string> {
    const { attempt, deal, targets } = props;
    const rules = GAMES[deal.game];
    const { score, steps } = positionOf({ ...deal, moves: attempt.moves });
    const url = await linkTo(attempt);
    const outline = rules.outline(steps);
    const outcome = rules.outcome?.(score, targets?.everyday ?? null);
    return shareText({ title: rules.title, day: deal.day, score, outline, outcome, targets, url });
  }
  return <ShareButtons primary label="Share" text={text} />;
}
