import type { JSX } from "@solidjs/web";
import type { Player, ReportSubmission } from "@wordhand/worker/api";
import { createSignal, For, Show } from "solid-js";
import { api } from "../server/api.ts";
import { Dialog } from "../ui/dialog.tsx";
import { announce } from "../ui/page.tsx";
import { createTask, Failure } from "../ui/task.tsx";

/** What a report is about. Where there are several words or players, the reporter picks one. */
export type Subject =
  | { kind: "feedback" }
  | { kind: "missing-word" | "wrong-word"; words: readonly string[] }
  | { kind: "name"; players: readonly Player[] };

/** What has been typed or picked in a report that is not yet sent, by field. */
export type Draft = Map<string, string>;

const THANKS = "Thank you. It has reached the people who run Wordhand.";

const WORDING: Record<Subject["kind"], { title: string; prompt: string }> = {
  feedback: { title: "Send feedback", prompt: "What is working, and what is not?" },
  "missing-word": { title: "Report a missing word", prompt: "What does it mean? (optional)" },
  "wrong-word": { title: "Report a word", prompt: "Why should it not be allowed? (optional)" },
  name: { title: "Report a name", prompt: "What is wrong with it? (optional)" },
};

interface PickProps {
  label: string;
  name: string;
  options: string[][];
  chosen: string | undefined;
}

function Pick(props: PickProps): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <select name={props.name} required>
        <option value="">Choose…</option>
        <For each={props.options}>
          {([value, text]) => (
            <option value={value} selected={value === props.chosen}>
              {text}
            </option>
          )}
        </For>
      </select>
    </label>
  );
}

function reportFrom({ kind }: Subject, form: FormData): ReportSubmission {
  const field = (name: string): string => String(form.get(name));
  const text = field("text");
  if (kind === "feedback") return { kind, text };
  return kind === "name"
    ? { kind, text, player: field("player") }
    : { kind, text, word: field("word") };
}

export default function ReportDialog(props: {
  about: Subject;
  draft: Draft;
  onClose(): void;
}): JSX.Element {
  const { about, draft } = props;
  const task = createTask();
  const [isSent, setSent] = createSignal(false);

  function keep({ currentTarget: form }: { currentTarget: HTMLFormElement }): void {
    for (const [name, value] of new FormData(form)) draft.set(name, String(value));
  }

  function send(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const report = reportFrom(about, new FormData(event.currentTarget));
    void task.run(async () => {
      if (report.kind === "feedback" && !report.text.trim())
        throw new Error("Write something first.");
      await api("POST /reports", { body: report });
      draft.clear();
      announce(THANKS);
      setSent(true);
    });
  }

  return (
    <Dialog title={WORDING[about.kind].title} onClose={props.onClose}>
      <Show
        when={!isSent()}
        fallback={
          <form method="dialog" class="column">
            <p role="status">{THANKS}</p>
            <button type="submit" class="button primary">
              Done
            </button>
          </form>
        }
      >
        <form class="column" onInput={keep} onSubmit={send}>
          {"words" in about && (
            <Pick
              label="Word"
              name="word"
              chosen={about.words.length === 1 ? about.words[0] : draft.get("word")}
              options={[...new Set(about.words)].map((word) => [word, word])}
            />
          )}
          {"players" in about && (
            <Pick
              label="Name"
              name="player"
              chosen={draft.get("player")}
              options={about.players.map(({ id, name }) => [id, name])}
            />
          )}
          <label class="field">
            {WORDING[about.kind].prompt}
            <textarea name="text" rows={3} maxlength={2000} value={draft.get("text") ?? ""} />
          </label>
          <p class="muted">This is sent without your name.</p>
          <Failure task={task} />
          <button
            type="submit"
            class="button primary"
            aria-disabled={task.isBusy() ? "true" : "false"}
          >
            Send
          </button>
        </form>
      </Show>
    </Dialog>
  );
}
