import type { JSX } from "@solidjs/web";
import type { Player } from "@wordhand/worker/api";
import { createSignal, Errored, Loading, lazy, Show } from "solid-js";

/** What a report is about. Where there are several words or players, the reporter picks one. */
export type Subject =
  | { kind: "feedback" }
  | { kind: "missing-word" | "wrong-word"; words: readonly string[] }
  | { kind: "name"; players: readonly Player[] };

const ReportDialog = lazy(() => import("./report-dialog.tsx"));

export function ReportLink(props: { about: Subject; children: string }): JSX.Element {
  // The subject is copied on opening, since a live board could change the list of names meanwhile.
  const [subject, setSubject] = createSignal<Subject>();
  return (
    <>
      <button type="button" class="link" onClick={() => setSubject(props.about)}>
        {props.children}
      </button>
      <Show when={subject()} keyed>
        {(about) => (
          <Errored fallback=" Reconnect and reload first.">
            <Loading>
              <ReportDialog about={about} onClose={() => setSubject(undefined)} />
            </Loading>
          </Errored>
        )}
      </Show>
    </>
  );
}
