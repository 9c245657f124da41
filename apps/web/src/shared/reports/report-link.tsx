import type { JSX } from "@solidjs/web";
import { createSignal, Errored, Loading, lazy, Show } from "solid-js";
import type { Draft, Subject } from "./report-dialog.tsx";

const ReportDialog = lazy(() => import("./report-dialog.tsx"));

export function ReportLink(props: { about: Subject; children: string }): JSX.Element {
  // The subject is copied on opening, since a live board could change the list of names meanwhile.
  const [subject, setSubject] = createSignal<Subject>();
  // It outlasts the dialog, so that closing that by mistake loses nothing.
  const draft: Draft = new Map();
  return (
    <>
      <button type="button" class="link" onClick={() => setSubject(props.about)}>
        {props.children}
      </button>
      <Show when={subject()} keyed>
        {(about) => (
          <Errored fallback=" Reconnect and reload first.">
            <Loading>
              <ReportDialog about={about} draft={draft} onClose={() => setSubject(undefined)} />
            </Loading>
          </Errored>
        )}
      </Show>
    </>
  );
}
