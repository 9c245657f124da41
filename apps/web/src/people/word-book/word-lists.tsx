import "./word-book.css";
import type { JSX } from "@solidjs/web";
import { writtenDay } from "@wordhand/engine";
import { RULES } from "@wordhand/engine/games";
import type { Stats, WordBook } from "@wordhand/worker/api";
import { createMemo, createSignal, For, Show } from "solid-js";
import { Choice } from "../../shared/ui/choice.tsx";
import { counted, figure } from "../../shared/ui/format.ts";
import { WordCards } from "../../shared/ui/letter-cards.tsx";
import { Word } from "../../shared/words/word.tsx";

type Played = WordBook["played"][number];

const ORDERS = { best: "Best", latest: "Latest", alphabet: "A to Z" };
const COMPARE: Record<keyof typeof ORDERS, (a: Played, b: Played) => number> = {
  best: (a, b) => b.points - a.points,
  latest: (a, b) => b.day.localeCompare(a.day),
  alphabet: (a, b) => a.word.localeCompare(b.word),
};

/** A book can hold thousands of words, which are drawn this many at a time. */
const PAGE = 50;

export function SavedWords(props: { words: string[] }): JSX.Element {
  return (
    <section class="panel">
      <h2>Saved</h2>
      <Show
        when={props.words.length > 0}
        fallback={<p class="muted">Tap any word for its meaning, and then Save.</p>}
      >
        <ul class="saved-words" aria-label="Saved words">
          <For each={props.words}>
            {(word) => (
              <li>
                <Word word={word}>
                  <WordCards word={word} />
                </Word>
              </li>
            )}
          </For>
        </ul>
      </Show>
    </section>
  );
}

export function PlayedWords(props: { book: WordBook }): JSX.Element {
  const [order, setOrder] = createSignal<keyof typeof ORDERS>("best");
  const [shown, setShown] = createSignal(PAGE);
  const words = createMemo(() => props.book.played.toSorted(COMPARE[order()]));
  return (
    <section class="panel">
      <header class="split-row">
        <h2>Played</h2>
        <small class="muted">
          {counted(new Set(words().map(({ word }) => word)).size, "word")}
          {!props.book.complete && " so far…"}
        </small>
      </header>
      <Show
        when={words().length > 0}
        fallback={<p class="muted">Finish a daily deal, and its words will be here.</p>}
      >
        <Choice legend="Order" options={ORDERS} value={order()} onChange={setOrder} />
        <ol class="listing scored-words" aria-label="Played words">
          <For each={words().slice(0, shown())} keyed={false}>
            {(played) => (
              <li>
                <Word word={played().word} />
                <small>
                  {RULES[played().game].title} · {writtenDay(played().day)}
                </small>
                <b>{figure(played().points)}</b>
              </li>
            )}
          </For>
        </ol>
        <Show when={words().length > shown()}>
          <button type="button" class="button small" onClick={() => setShown(shown() + PAGE)}>
            Show more
          </button>
        </Show>
      </Show>
    </section>
  );
}

export function BestWords(props: { words: Stats["bestWords"] }): JSX.Element {
  return (
    <Show when={props.words.length > 0}>
      <section class="panel">
        <h2>Best words</h2>
        <ol class="listing scored-words">
          <For each={props.words}>
            {({ word, points, day }) => (
              <li>
                <Word word={word}>
                  <WordCards word={word} />
                </Word>
                <small>{writtenDay(day)}</small>
                <b>{figure(points)}</b>
              </li>
            )}
          </For>
        </ol>
      </section>
    </Show>
  );
}
