import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { FieldForm } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { InboxPanel } from "./inbox.tsx";
import { OverviewPanels } from "./overview.tsx";
import { Moderation, type PlayerTools, SearchPanel, SuspectsPanel } from "./players.tsx";

function OperatorPanels(props: { token: string }): JSX.Element {
  const [player, setPlayer] = createSignal<string>();
  const [changed, setChanged] = createSignal<PlayerTools["changed"]>({});
  const tools = (): PlayerTools => ({
    token: props.token,
    changed: changed(),
    onChange: (ids, change) =>
      setChanged((all) => ({
        ...all,
        ...Object.fromEntries(ids.map((id) => [id, { ...all[id], ...change }])),
      })),
    onOpen: setPlayer,
  });
  return (
    <>
      <div class="column">
        <InboxPanel tools={tools()} />
        <SearchPanel tools={tools()} />
        <SuspectsPanel tools={tools()} />
      </div>
      <div class="column">
        <OverviewPanels token={props.token} />
      </div>
      <Show when={player()}>
        {(id) => <Moderation tools={tools()} player={id()} onClose={() => setPlayer(undefined)} />}
      </Show>
    </>
  );
}

/** The token is held in memory only, so closing the tab signs the operator out. */
export default function OperatorPage(): JSX.Element {
  const [opened, setOpened] = createSignal<{ token: string }>();
  async function open(token: string): Promise<void> {
    // A browser refuses to put any other in a header, which would look like a lost connection.
    const [stray] = /[^ -~]/u.exec(token) ?? [];
    if (stray) throw new Error(`A token cannot have “${stray}” in it, only ASCII characters.`);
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
