import type { JSX } from "@solidjs/web";
import { writtenDay } from "@wordhand/engine";
import type { Report } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createApiQuery } from "../../shared/server/api-query.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { figure } from "../../shared/ui/format.ts";
import { TaskButton } from "../../shared/ui/forms.tsx";

const KINDS: Record<Report["kind"], string> = {
  feedback: "Feedback",
  "missing-word": "Missing word",
  "wrong-word": "Wrong word",
  name: "Name",
};

export function InboxPanel(props: { token: string; onOpen(player: string): void }): JSX.Element {
  const inbox = createApiQuery("GET /operator/reports", () => ({ token: props.token }));
  return (
    <section class="panel" aria-label="Reports">
      <header class="split-row">
        <h2>Feedback and reports</h2>
        <span class="muted">{inbox.data() && `${figure(inbox.data()?.total ?? 0)} open`}</span>
      </header>
      <Fetched query={inbox} label="Fetching the reports…">
        {(found) => (
          <ul class="listing">
            <For each={found().reports} fallback={<li class="muted">Nothing is waiting.</li>}>
              {({ id, kind, receivedAt, word, player, text }) => (
                <li>
                  <div class="report">
                    <small>
                      {KINDS[kind]}, {writtenDay(receivedAt.slice(0, 10))}
                    </small>{" "}
                    <b>{word}</b>
                    <Show when={player}>
                      {(named) => (
                        <button type="button" class="link" onClick={() => props.onOpen(named().id)}>
                          <bdi>{named().name}</bdi>
                        </button>
                      )}
                    </Show>
                    <p dir="auto">{text}</p>
                  </div>
                  <TaskButton
                    kind="small"
                    onPress={() =>
                      api("DELETE /operator/reports/{id}", { id, token: props.token }).then(
                        inbox.reload,
                      )
                    }
                  >
                    Done
                  </TaskButton>
                </li>
              )}
            </For>
          </ul>
        )}
      </Fetched>
    </section>
  );
}
