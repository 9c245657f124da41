import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Match, Switch } from "solid-js";
import { FIRST_GAME } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { createApiQuery } from "../../shared/server/api-query.ts";
import { me } from "../../shared/server/identity.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { AcceptInvite } from "./accept-invite.tsx";

export default function BefriendPage(): JSX.Element {
  const params = useParams<{ invite: string }>();
  const invite = createApiQuery("GET /friend-invites/{invite}", () => params, {
    stamp: () => me()?.id,
  });
  return (
    <Page title="An invitation" under="People">
      <section class="panel felt invitation">
        <Fetched query={invite} label="Opening the invitation…">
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
                  onAccept={() => api("POST /friend-invites/{invite}", params)}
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
        </Fetched>
      </section>
    </Page>
  );
}
