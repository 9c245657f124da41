import type { JSX } from "@solidjs/web";
import { writtenDay } from "@wordhand/engine";
import type { Inbox, Report } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createApiQuery } from "../../shared/server/api-query.ts";
import { Confirm } from "../../shared/ui/dialog.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { figure } from "../../shared/ui/format.ts";
import { TaskButton } from "../../shared/ui/forms.tsx";
import type { PlayerTools } from "./players.tsx";
import { inBatches, Selection } from "./selection.tsx";

const KINDS: Record<Report["kind"], string> = {
  feedback: "Feedback",
  "missing-word": "Missing word",
  "wrong-word": "Wrong word",
  name: "Name",
};

function ReportText(props: { report: Inbox["reports"][number]; tools: PlayerTools }): JSX.Element {
  /** What has become of a reported player. */
  function outcome(): string {
    const { player, now } = props.report;
    if (!player) return "";
    const { name = now?.player.name, hidden = now?.hidden } = props.tools.changed[player.id] ?? {};
    const isRenamed = name !== undefined && name !== player.name;
    return [isRenamed && `Now ${name}`, hidden && "Hidden"].filter(Boolean).join(" · ");
  }
  return (
    <div class="report">
      <small>
        {KINDS[props.report.kind]}, {writtenDay(props.report.receivedAt.slice(0, 10))}
        {props.report.count > 1 && `, sent ${figure(props.report.count)} times`}
      </small>{" "}
      <b>{props.report.word}</b>
      <Show when={props.report.player}>
        {(named) => (
          <button type="button" class="link" onClick={() => props.tools.onOpen(named().id)}>
            <bdi>{named().name}</bdi>
          </button>
        )}
      </Show>
      <Show when={outcome()}>
        <p class="outcome">{outcome()}</p>
      </Show>
      <p dir="auto">{props.report.text}</p>
    </div>
  );
}

export function InboxPanel(props: { tools: PlayerTools }): JSX.Element {
  const inbox = createApiQuery("GET /operator/reports", () => ({ token: props.tools.token }));
  const send = (body: { ids: string[] } | { kind: Report["kind"] }): Promise<undefined> =>
    api("POST /operator/reports/clear", { token: props.tools.token, body });
  const clear = (ids: string[]): Promise<void> =>
    inBatches(ids, (some) => send({ ids: some })).then(inbox.reload);
  /** The kinds with more reports than are listed, which ticking would take long to clear. */
  const flooded = ({ totals, reports }: Inbox): Report["kind"][] =>
    (Object.keys(totals) as Report["kind"][]).filter(
      (kind) => (totals[kind] ?? 0) > reports.filter((report) => report.kind === kind).length,
    );
  return (
    <section class="panel" aria-label="Reports">
      <header class="split-row">
        <h2>Feedback and reports</h2>
        <span class="muted">{inbox.data() && `${figure(inbox.data()?.total ?? 0)} open`}</span>
      </header>
      <Fetched query={inbox} label="Fetching the reports…">
        {(found) => (
          <Show when={found().total > 0} fallback={<p class="muted">Nothing is waiting.</p>}>
            <Selection
              rows={found().reports}
              idOf={({ id }) => id}
              labelOf={({ kind, word, player, text }) =>
                `${KINDS[kind]}: ${word ?? player?.name ?? text}`
              }
              actions={(ids) => (
                <TaskButton kind="small" onPress={() => clear(ids())}>
                  Clear
                </TaskButton>
              )}
            >
              {(report) => (
                <>
                  <ReportText report={report} tools={props.tools} />
                  <TaskButton kind="small" onPress={() => clear([report.id])}>
                    Done
                  </TaskButton>
                </>
              )}
            </Selection>
            <For each={flooded(found())}>
              {(kind) => (
                <Confirm
                  label={`${KINDS[kind]}: clear all ${figure(found().totals[kind] ?? 0)}`}
                  question="Clear them all?"
                  answer="Clear"
                  onConfirm={() => send({ kind }).then(inbox.reload)}
                >
                  Every report of this kind is deleted, including those that are not listed.
                </Confirm>
              )}
            </For>
          </Show>
        )}
      </Fetched>
    </section>
  );
}
