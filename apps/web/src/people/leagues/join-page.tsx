import { useNavigate, useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createApiQuery } from "../../shared/server/api-query.ts";
import { me } from "../../shared/server/identity.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { AcceptInvite } from "./accept-invite.tsx";
import { scoringText } from "./settings.tsx";

export default function JoinPage(): JSX.Element {
  const params = useParams<{ invite: string }>();
  const navigate = useNavigate();
  const invite = createApiQuery("GET /league-invites/{invite}", () => params, {
    stamp: () => me()?.id,
  });
  async function join(): Promise<void> {
    const { id } = await api("POST /league-invites/{invite}", params);
    navigate(`/leagues/${id}`, { replace: true });
  }
  return (
    <Page title="An invitation to a league">
      <section class="panel">
        <Fetched query={invite} label="Opening the invitation…">
          {(league) => (
            <>
              <h2 class="headline">
                <bdi>{league().name}</bdi>
              </h2>
              <p>
                {counted(league().members, "member")}, run by <bdi>{league().owner.name}</bdi>.
                Everyone plays the same word-card deal each day. {scoringText(league().scoring)}
              </p>
              <Show
                when={league().joined}
                fallback={<AcceptInvite action="Join" onAccept={join} />}
              >
                <a class="button primary" href={`/leagues/${league().id}`}>
                  You are a member: see the table
                </a>
              </Show>
            </>
          )}
        </Fetched>
      </section>
    </Page>
  );
}
