import type { JSX } from "@solidjs/web";
import { isClosed, shareText, type Targets } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { createSignal, Show } from "solid-js";
import { gameDayKey } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { now } from "../../shared/server/clock.ts";
import { streakOf } from "../../shared/server/identity.ts";
import { type FinishedAttempt, isUnsent } from "../../shared/storage/finished-attempts.ts";
import { type Send, ShareButtons } from "../../shared/ui/share-buttons.tsx";
import { attemptName, type OwnAttempts } from "../attempts/own-attempts.ts";
import type { Deal } from "../deals/daily.ts";
import { positionOf } from "../table/saved-games.ts";
import { isNameDue, NameDialog } from "./name-dialog.tsx";

interface ShareAttemptProps {
  attempt: FinishedAttempt;
  attempts: OwnAttempts;
  deal: Deal;
  targets: Targets | undefined;
}

/** A game that has just ended is given this long to reach the server, which must have it to link to it. */
const DELIVERY = { checks: 15, everyMs: 200 };

/** Links are kept because a share sheet opens only just after a press, with no time for a request. */
const links = new Map<string, string>();

async function linkTo(attempt: FinishedAttempt): Promise<string> {
  for (
    let check = 0;
    check < DELIVERY.checks && isUnsent(attempt.id) && navigator.onLine;
    check++
  ) {
    await new Promise((resolve) => setTimeout(resolve, DELIVERY.everyMs));
  }
  const url =
    links.get(attempt.id) ??
    (await api("POST /daily/{game}/{day}/attempts/{id}/share", attempt)).url;
  links.set(attempt.id, url);
  return url;
}

export function ShareAttempt(props: ShareAttemptProps): JSX.Element {
  const [held, setHeld] = createSignal<{ send: Send }>();

  function textWith(url: string): string {
    const { attempt, attempts, deal, targets } = props;
    const { game, day, number } = deal;
    const { score, steps } = positionOf({ ...deal, moves: attempt.moves });
    const isOpen = !isClosed(day, now());
    return shareText({
      ...{ game, day, number, score, targets, url },
      outline: GAMES[game].outline(steps),
      crown: GAMES[game].winsCrown?.(attempt.moves),
      attempt: attemptName(deal, attempt.id, attempts),
      unranked: attempt.status === "waiting" ? !isOpen : attempt.status !== "ranked",
      // Today's streak says nothing about an older game.
      streak: isOpen ? streakOf(game) : 0,
    });
  }

  function askName(send: Send): void {
    setHeld({ send });
    // Fetched meanwhile, so that the share sheet can open straight after the next tap.
    linkTo(props.attempt).catch(() => {});
  }

  return (
    <>
      <ShareButtons
        primary
        label="Share"
        text={() => linkTo(props.attempt).then(textWith)}
        standIn={() => ({
          text: textWith(`${location.origin}/play/${gameDayKey(props.deal)}`),
          why: "A page for your result could not be made, so this link opens only the deal.",
        })}
        before={(send) => (isNameDue() ? askName(send) : send())}
      />
      <Show when={held()} keyed>
        {({ send }) => <NameDialog onNamed={send} onClose={() => setHeld(undefined)} />}
      </Show>
    </>
  );
}
