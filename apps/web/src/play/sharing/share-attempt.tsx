import type { JSX } from "@solidjs/web";
import { shareText, type Targets } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import type { ShareLink } from "@wordhand/worker/api";
import { nameOf } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import type { Finished } from "../../shared/storage/finished-attempts.ts";
import { ShareButtons } from "../../shared/ui/share-buttons.tsx";
import type { Deal } from "../deals/daily.ts";
import { positionOf } from "../table/sittings.ts";

interface ShareAttemptProps {
  attempt: Finished;
  deal: Deal;
  targets: Targets | undefined;
}

/** A browser opens its share sheet only just after a press, so a second one must not wait again. */
const links = new Map<string, string>();

/** The attempt's own page or, if the server cannot give one, the deal's. */
async function linkTo(attempt: Finished): Promise<string> {
  try {
    const path = `/daily/${nameOf(attempt)}/attempts/${attempt.id}/share`;
    const url = links.get(path) ?? (await api<ShareLink>("POST", path)).url;
    links.set(path, url);
    return url;
  } catch {
    return `${location.origin}/play/${nameOf(attempt)}`;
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
