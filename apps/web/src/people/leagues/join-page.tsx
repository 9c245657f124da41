import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Match, Switch } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createApiQuery } from "../../shared/server/api-query.ts";
import { me } from "../../shared/server/identity.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { AcceptInvite } from "./accept-invite.tsx";

export default function JoinPage(): JSX.Element {
  const params = useParams<{ invite: string }>();
  const invite = createApiQuery("GET /league-invites/{invite}", () => params, {
    stamp: () => me()?.id,
  });
  return (
    <Page title="An invitation" under="People">
      <section class="panel felt invitation">
        <Fetched query={invite} label="Opening the invitation…">
          {(league) => (
            <>
              <Avatar player={league().owner} />
              <h2 class="headline">
                <bdi>{league().name}</bdi>
              </h2>
              <p>
                <bdi>{league().owner.name}</bdi>'s mini-league, with{" "}
                {counted(league().members, "member")}. You all make words from the same cards each
                day.
              </p>
              <Switch
                fallback={
                  <AcceptInvite
                    action="Join"
                    page={`/leagues/${league().id}`}
                    onAccept={() => api("POST /league-invites/{invite}", params)}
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
        </Fetched>
      </section>
    </Page>
  );
}
