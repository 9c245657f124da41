import "./leagues.css";
import { useLocation, useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { FIRST_GAME } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { today } from "../../shared/server/clock.ts";
import {
  ensurePlayer,
  hasChosenName,
  me,
  refreshProfile,
  summaryOf,
} from "../../shared/server/identity.ts";
import { FieldForm, TaskButton } from "../../shared/ui/forms.tsx";
import { PlayingAs } from "../../shared/ui/playing-as.tsx";

interface AcceptProps {
  action: string;
  /** Where to go afterwards, for someone who has already played today. */
  page: string;
  onAccept(): Promise<unknown>;
}

/** One tap accepts, and leads to today's cards. A newcomer may give a name, and is made a guest. */
export function AcceptInvite(props: AcceptProps): JSX.Element {
  const address = useLocation();
  const navigate = useNavigate();
  const hasPlayed = (): boolean => Boolean(summaryOf({ game: FIRST_GAME, day: today() })?.attempts);
  const action = (): string => (hasPlayed() ? props.action : `${props.action} and play`);

  async function accept(): Promise<void> {
    await props.onAccept();
    refreshProfile().catch(() => {});
    navigate(hasPlayed() ? props.page : `/play/${FIRST_GAME}`, { replace: true });
  }

  async function acceptAs(name: string): Promise<void> {
    await ensurePlayer();
    // The server may know of a player whom this page had not heard of. The form then gives way.
    if (hasChosenName()) return;
    if (name && name !== me()?.name) await api("PATCH /me", { body: { name } });
    await accept();
  }

  return (
    <>
      <PlayingAs />
      <Show
        when={!hasChosenName()}
        fallback={
          <TaskButton kind="primary" onPress={accept}>
            {action()}
          </TaskButton>
        }
      >
        <FieldForm
          optional
          primary
          label="What shall we call you?"
          initial={me()?.name}
          action={action()}
          onSubmit={acceptAs}
        />
        <p class="muted">
          Your name is on public boards too. Played before?{" "}
          <a href={`/sign-in?next=${address.pathname}`}>Sign in</a>
        </p>
      </Show>
    </>
  );
}
