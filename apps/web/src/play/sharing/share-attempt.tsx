import type { JSX } from "@solidjs/web";
import { isClosed, shareText, type Targets } from "@wordhand/engine";
import { GAMES, positionOf } from "@wordhand/engine/games";
import { createSignal, Show } from "solid-js";
import * as v from "valibot";
import { gameDayKey } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { FOR_GOOD, fetchCached } from "../../shared/server/cache.ts";
import { now } from "../../shared/server/clock.ts";
import { rename } from "../../shared/server/session.ts";
import { hasChosenName, me, streakOf } from "../../shared/storage/current-player.ts";
import { type FinishedAttempt, isUnsent } from "../../shared/storage/finished-attempts.ts";
import { playerSignal } from "../../shared/storage/player-storage.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { FieldForm } from "../../shared/ui/forms.tsx";
import { type Send, ShareButtons } from "../../shared/ui/share-buttons.tsx";
import { attemptName, type OwnAttempts } from "../attempts/own-attempts.ts";
import type { Deal } from "../deals/daily.ts";

const wasAsked = playerSignal("name-asked", v.boolean(), false);

/** Whether friends would get a result from "Plucky Heron 42", and a new name could be saved just now. */
function isNameDue(): boolean {
  return navigator.onLine && !wasAsked.latest() && Boolean(me()) && !hasChosenName();
}

function NameDialog(props: { onNamed: Send; onClose(): void }): JSX.Element {
  let hint: HTMLParagraphElement | undefined;
  function close(): void {
    wasAsked.update(() => true);
    hint?.closest("dialog")?.close();
  }
  function finish(renaming = Promise.resolve()): Promise<void> {
    const named = renaming.then(close);
    props.onNamed(named);
    return named;
  }
  return (
    <Dialog title="What shall we call you?" onClose={props.onClose}>
      <p class="muted" ref={hint}>
        Your name is shown with your result, and on the boards. You can change it at any time.
      </p>
      <FieldForm
        primary
        label="Your name"
        action="Save"
        onSubmit={(name) => finish(rename(name))}
      />
      <button type="button" class="button" onClick={() => finish()}>
        Stay as <bdi>{me()?.name}</bdi>
      </button>
    </Dialog>
  );
}

interface ShareAttemptProps {
  attempt: FinishedAttempt;
  attempts: OwnAttempts;
  deal: Deal;
  targets: Targets | undefined;
}

/** A game that has just ended is given this long to reach the server, which must have it to link to it. */
const DELIVERY = { checks: 15, everyMs: 200 };

async function makeLink(attempt: FinishedAttempt): Promise<string> {
  for (
    let check = 0;
    check < DELIVERY.checks && isUnsent(attempt.id) && navigator.onLine;
    check++
  ) {
    await new Promise((resolve) => setTimeout(resolve, DELIVERY.everyMs));
  }
  return (await api("POST /daily/{game}/{day}/attempts/{id}/share", attempt)).url;
}

/** Links are kept because a share sheet opens only just after a press, with no time for a request. */
function linkTo(attempt: FinishedAttempt): Promise<string> {
  return fetchCached(`share ${attempt.id}`, () => makeLink(attempt), FOR_GOOD);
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
