/** Where a friend's or a mini-league's invite link leads. */
import "../account/account.css";
import "./leagues.css";
import type { JSX } from "@solidjs/web";
import { type Accessor, Match, Show, Switch } from "solid-js";
import { FIRST_GAME } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { createApiQuery } from "../../shared/server/api-query.ts";
import { today } from "../../shared/server/clock.ts";
import type { Query } from "../../shared/server/query.ts";
import { ensurePlayer, refreshProfile } from "../../shared/server/session.ts";
import { hasChosenName, me, summaryOf } from "../../shared/storage/current-player.ts";
import { navigate, signInPath } from "../../shared/ui/address.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted } from "../../shared/ui/format.ts";
import { FieldForm, TaskButton } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { PlayingAs } from "../../shared/ui/playing-as.tsx";

interface AcceptProps {
  action: string;
  /** Where to go afterwards, for someone who has already played today. */
  page: string;
  onAccept(): Promise<unknown>;
}

/** One tap accepts, and leads to today's cards. A newcomer may give a name, and is made a guest. */
function AcceptInvite(props: AcceptProps): JSX.Element {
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
          Your name is on public boards too. Played before? <a href={signInPath()}>Sign in</a>
        </p>
      </Show>
    </>
  );
}

function InvitationPage<Invite>(props: {
  invite: Query<Invite>;
  children(invite: Accessor<NonNullable<Invite>>): JSX.Element;
}): JSX.Element {
  return (
    <Page title="An invitation" under="People">
      <section class="panel felt welcome invitation">
        <Fetched query={props.invite} label="Opening the invitation…">
          {props.children}
        </Fetched>
      </section>
    </Page>
  );
}

export function BefriendPage(props: { invite: string }): JSX.Element {
  const invite = createApiQuery("GET /friend-invites/{invite}", () => props, {
    stamp: () => me()?.id,
  });
  return (
    <InvitationPage invite={invite}>
      {(found) => (
        <Switch>
          <Match when={found().relation === "none"}>
            <Avatar player={found().player} />
            <h2 class="headline">
              <bdi>{found().player.name}</bdi> has invited you
            </h2>
            <p>Make words from the same cards each day, and see each other's scores.</p>
            <AcceptInvite
              action="Be friends"
              page="/people"
              onAccept={() => api("POST /friend-invites/{invite}", props)}
            />
          </Match>
          <Match when={found().relation === "friend"}>
            <h2 class="headline" aria-live="polite">
              You and <bdi>{found().player.name}</bdi> are friends
            </h2>
            <a class="button primary" href={`/play/${FIRST_GAME}`}>
              Play today's cards
            </a>
            <a class="button" href={`/boards/${FIRST_GAME}?among=friends`}>
              See your friends' scores
            </a>
          </Match>
          <Match when={found().relation === "self"}>
            <p>This is your own invite link. Send it to a friend.</p>
          </Match>
        </Switch>
      )}
    </InvitationPage>
  );
}

export function JoinPage(props: { invite: string }): JSX.Element {
  const invite = createApiQuery("GET /league-invites/{invite}", () => props, {
    stamp: () => me()?.id,
  });
  return (
    <InvitationPage invite={invite}>
      {(league) => (
        <>
          <Avatar player={league().owner} />
          <h2 class="headline">
            <bdi>{league().name}</bdi>
          </h2>
          <p>
            <bdi>{league().owner.name}</bdi>'s mini-league, with{" "}
            {counted(league().members, "member")}. You all make words from the same cards each day.
          </p>
          <Switch
            fallback={
              <AcceptInvite
                action="Join"
                page={`/leagues/${league().id}`}
                onAccept={() => api("POST /league-invites/{invite}", props)}
              />
            }
          >
            <Match when={league().joined}>
              <a class="button primary" href={`/leagues/${league().id}`}>
                You are a member: see the table
              </a>
            </Match>
            <Match when={league().removed}>
              <p class="muted">You were removed from it. Ask its owner to let you back.</p>
            </Match>
          </Switch>
        </>
      )}
    </InvitationPage>
  );
}
