import type { JSX } from "@solidjs/web";
import { writtenDay } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { createSignal, onSettled, Show } from "solid-js";
import { createQuery } from "../../shared/server/query.ts";
import { Pending } from "../../shared/ui/fallbacks.tsx";
import { counted } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { type Judgement, judge } from "./judge.ts";
import { Viewer } from "./viewer.tsx";

function provenance({ answer, file }: Judgement): string {
  const day = file?.day && writtenDay(file.day);
  if (answer.valid && answer.deal === "daily") return `The deal is checked: it is that of ${day}.`;
  return `The deal is taken from the file${day ? `, and could not be matched with that of ${day}` : ""}. Anyone can write a generous one.`;
}

function Verdict(props: { judgement: Judgement; source?: Blob }): JSX.Element {
  const { answer, file, steps } = props.judgement;
  const heading = answer.valid
    ? `A legal game of ${counted(answer.score, "point")}`
    : file
      ? "Not a legal game"
      : "This cannot be read as a replay";
  return (
    <>
      <section class="panel verdict" role="status">
        <Show when={props.source instanceof File && props.source.name}>
          {(name) => <bdi class="muted">{name()}</bdi>}
        </Show>
        <h2>{heading}</h2>
        <p class={{ warning: !answer.valid }}>
          {answer.valid
            ? `${GAMES[answer.game].title}. ${provenance(props.judgement)}`
            : answer.detail}
        </p>
      </section>
      {file && (
        <Viewer
          game={file.game}
          deal={file.deal}
          steps={steps}
          illegal={answer.valid ? undefined : answer.detail}
        />
      )}
    </>
  );
}

/** Takes a file that is dropped or pasted anywhere on the page. */
function listenForFiles(take: (source: Blob) => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const receive = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData("text");
    const source = data?.files[0] ?? (text ? new Blob([text]) : undefined);
    if (!source) return;
    // Pasted text may show in the field. A dropped file must not replace the page.
    if (event.type === "drop") event.preventDefault();
    take(source);
  };
  addEventListener("dragover", (event) => event.preventDefault(), options);
  addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
  addEventListener("paste", (event) => receive(event, event.clipboardData), options);
  return () => listening.abort();
}

export default function VerifyPage(): JSX.Element {
  const [given, setGiven] = createSignal<{ source: Blob; turn: number }>();
  const take = (source: Blob | undefined): void =>
    void setGiven((last) => source && { source, turn: (last?.turn ?? 0) + 1 });
  const judgement = createQuery(
    () => given()?.turn.toString(),
    () => judge(given()?.source ?? new Blob()),
  );
  onSettled(() => listenForFiles(take));

  return (
    <Page wide={Boolean(given())} title="Verify a replay">
      <section class="panel">
        <p>
          Every move is played again here, in your browser. That proves a game legal, not that a
          person found it unaided.
        </p>
        <label class="drop-zone">
          <span class="button small primary">Choose a replay file</span>
          <span class="muted">or drop one here</span>
          <input
            class="sr-only"
            type="file"
            onChange={({ currentTarget: field }) => {
              take(field.files?.[0]);
              // A field that still held the file would not tell of its being chosen again.
              field.value = "";
            }}
          />
        </label>
        <textarea
          rows={2}
          aria-label="Replay text"
          placeholder="Or paste its text"
          spellcheck="false"
          onInput={({ currentTarget: { value } }) => take(value ? new Blob([value]) : undefined)}
        />
      </section>
      <Show when={given()}>
        <div class="column">
          <Show
            when={judgement.data()}
            keyed
            fallback={<Pending query={judgement} label="Replaying…" />}
          >
            {(judged) => <Verdict judgement={judged} source={given()?.source} />}
          </Show>
        </div>
      </Show>
    </Page>
  );
}
