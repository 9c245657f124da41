import "./operator.css";
import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { FieldForm } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { type Desk, deskFor } from "./desk.ts";
import { InboxPanel } from "./inbox.tsx";
import { Moderation } from "./moderation.tsx";
import { OverviewPanels } from "./overview.tsx";

function Console(props: { desk: Desk }): JSX.Element {
  const [player, setPlayer] = createSignal<string>();
  return (
    <>
      <div class="column">
        <InboxPanel desk={props.desk} onOpen={setPlayer} />
        <section class="panel" aria-label="Find a player">
          <FieldForm label="A player's id" action="Find" onSubmit={async (id) => setPlayer(id)} />
          <p class="muted">
            Ids are in the leaderboard's JSON. Reporting a name also brings it here.
          </p>
        </section>
      </div>
      <div class="column">
        <OverviewPanels desk={props.desk} />
      </div>
      <Show when={player()}>
        {(id) => (
          <Moderation desk={props.desk} player={id()} onClose={() => setPlayer(undefined)} />
        )}
      </Show>
    </>
  );
}

/** The token is held in memory only, so closing the tab signs the operator out. */
export default function OperatorPage(): JSX.Element {
  const [opened, setOpened] = createSignal<{ desk: Desk }>();
  async function open(token: string): Promise<void> {
    const desk = deskFor(token);
    await desk("GET", "/reports");
    setOpened({ desk });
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
        {({ desk }) => <Console desk={desk} />}
      </Show>
    </Page>
  );
}
