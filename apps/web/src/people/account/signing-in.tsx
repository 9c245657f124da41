/** What every way of signing in shares: asking whether the games played here are the player's own. */

import type { JSX } from "@solidjs/web";
import type { SignedIn } from "@wordhand/worker/api";
import { createSignal, Show } from "solid-js";
import { startSession } from "../../shared/server/session.ts";
import { changePlayer, type Handover, hasPlayToBring } from "../../shared/storage/change-player.ts";
import { currentPlayer, isAccount, me } from "../../shared/storage/current-player.ts";
import { navigate, searchParam } from "../../shared/ui/address.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";

type Answer = (handover: Handover | undefined) => void;

function GuestQuestion(props: { onAnswer: Answer }): JSX.Element {
  return (
    <Dialog title="Are these your games?" onClose={() => props.onAnswer(undefined)}>
      <p>
        <Show when={me()} fallback="Someone has begun a game on this device without signing in.">
          Someone has been playing on this device as the guest{" "}
          <b>
            <bdi>{me()?.name}</bdi>
          </b>
          .
        </Show>{" "}
        If that was you, what they played can join your account, for good. If not, it will be here
        for them when you sign out.
      </p>
      <button type="button" class="button" onClick={() => props.onAnswer("keep")}>
        No, keep them apart
      </button>
      <button type="button" class="button" onClick={() => props.onAnswer("bring")}>
        Yes, add them to my account
      </button>
    </Dialog>
  );
}

export interface SigningIn {
  /** Asks about any guest, and opens the session. Gives nothing if the question is closed. */
  begin<T extends SignedIn>(request: (keepGuest: boolean) => Promise<T>): Promise<T | undefined>;
  /** Takes up a session that leaves the last player's games as they are. */
  changeTo(session: SignedIn): Promise<void>;
  /** Goes on to the page that sent the player here. */
  finish(): void;
  /** Draws the question while it is being asked. */
  Question(): JSX.Element;
}

export function createSigningIn(): SigningIn {
  const [asking, setAsking] = createSignal<{ answer: Answer }>();

  async function chooseHandover(): Promise<Handover | undefined> {
    const last = currentPlayer.latest();
    if (isAccount(last)) return "keep";
    if (!last && !hasPlayToBring()) return "bring";
    const handover = await new Promise<Handover | undefined>((answer) => setAsking({ answer }));
    setAsking(undefined);
    return handover;
  }

  async function start(session: SignedIn, handover: Handover): Promise<void> {
    await startSession(session, handover);
    changePlayer({ type: "told" });
  }

  return {
    async begin(request) {
      const handover = await chooseHandover();
      if (!handover) return undefined;
      // Only a guest who was named in the question may be merged.
      const session = await request(handover === "keep" || !me());
      await start(session, handover);
      return session;
    },
    changeTo: (session) => start(session, "keep"),
    finish() {
      const next = /^(\/[\w-]+)+$/.exec(searchParam("next") ?? "")?.[0] ?? "/you";
      navigate(next, { replace: true });
    },
    Question: () => (
      <Show when={asking()}>{(open) => <GuestQuestion onAnswer={open().answer} />}</Show>
    ),
  };
}
