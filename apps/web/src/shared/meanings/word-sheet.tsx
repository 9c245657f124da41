import "./word-sheet.css";
import type { JSX } from "@solidjs/web";
import type { Sense } from "@wordhand/dictionary/definitions";
import { For, onSettled, Show } from "solid-js";
import { Dialog } from "../ui/dialog.tsx";
import { Fetched } from "../ui/fetched.tsx";
import { SaveButton } from "./save-button.tsx";
import { createSenses } from "./senses.ts";

const SOURCES = { wordnet: "From WordNet", "model-written": "Model-written" };

/** Such as "noun", or "past of exhaust". */
function labelOf({ form, lemma, partOfSpeech }: Sense): string {
  return form ? `${form} of ${lemma}` : partOfSpeech;
}

function Senses(props: { senses: Sense[] }): JSX.Element {
  const labels = (): string[] => [...new Set(props.senses.map(labelOf))];
  return (
    <dl class="senses">
      <For each={labels()}>
        {(label) => (
          <div>
            <dt>{label}</dt>
            <For each={props.senses.filter((sense) => labelOf(sense) === label)}>
              {({ text }) => <dd>{text}</dd>}
            </For>
          </div>
        )}
      </For>
    </dl>
  );
}

/** A letter puts the sheet away before the table hears of it, so that typing carries straight on. */
function closeOnLetter({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
  if (!/^\p{L}$/u.test(key) || ctrlKey || metaKey) return;
  if (target instanceof Element) target.closest("dialog")?.close();
}

export default function WordSheet(props: { word: string; onClose(): void }): JSX.Element {
  const senses = createSenses(() => props.word);
  const credit = (): string =>
    [...new Set(senses.data()?.map(({ source }) => SOURCES[source]))].join(" · ");
  onSettled(() => {
    const listening = new AbortController();
    addEventListener("keydown", closeOnLetter, { capture: true, signal: listening.signal });
    addEventListener("popstate", props.onClose, { signal: listening.signal });
    return () => listening.abort();
  });
  return (
    <div class="word-sheet">
      <Dialog title={props.word} onClose={props.onClose}>
        <div aria-live="polite">
          <Fetched query={senses} label="Looking it up…">
            {(found) => (
              <Show
                when={found().length > 0}
                fallback={<p>This word can be played, but we have no definition of it.</p>}
              >
                <Senses senses={found()} />
              </Show>
            )}
          </Fetched>
        </div>
        <footer class="split-row">
          <small>
            {credit() && `${credit()} · `}
            <a
              href={`https://en.wiktionary.org/wiki/${props.word.toLowerCase()}#English`}
              target="_blank"
              rel="noreferrer"
            >
              {credit() ? "More on Wiktionary" : "Try Wiktionary"}
            </a>
          </small>
          <SaveButton word={props.word} />
        </footer>
      </Dialog>
    </div>
  );
}
