import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { FieldForm } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { InboxPanel } from "./inbox.tsx";
import { Moderation } from "./moderation.tsx";
import { OverviewPanels } from "./overview.tsx";

function OperatorPanels(props: { token: string }): JSX.Element {
  const [player, setPlayer] = createSignal<string>();
  return (
    <>
      <div class="column">
        <InboxPanel token={props.token} onOpen={setPlayer} />
        <section class="panel" aria-label="Find a player">
          <FieldForm label="A player's id" action="Find" onSubmit={async (id) => setPlayer(id)} />
          <p class="muted">
            Ids are in the leaderboard's JSON. Reporting a name also brings it here.
          </p>
        </section>
      </div>
      <div class="column">
        <OverviewPanels token={props.token} />
      </div>
      <Show when={player()}>
        {(id) => (
          <Moderation token={props.token} player={id()} onClose={() => setPlayer(undefined)} />
        )}
      </Show>
    </>
  );
}

/** The token is held in memory only, so closing the tab signs the operator out. */
export default function OperatorPage(): JSX.Element {
  const [opened, setOpened] = createSignal<{ token: string }>();
  async function open(token: string): Promise<void> {
    await api("GET /operator/reports", { token });
    setOpened({ token });
  }
  return (
    <Page wide={Boolean(opened())} title="Operator">
      <Show
        when={opened()}
        keyed
        fallback={
          <section class="panel">
            <FieldForm secret primary label="Operator token" action="Open" onSubmit={open} />
          </section>
        }
      >
        {({ token }) => <OperatorPanels token={token} />}
      </Show>
    </Page>
  );
}
