import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, Show } from "solid-js";
import { savedWords } from "../../shared/meanings/save-button.tsx";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { me } from "../../shared/storage/current-player.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { FieldForm } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { dealingVersion } from "../../shared/words/dealing-version.ts";
import { americanRefusal, fetchList, fetchSpellings } from "../../shared/words/lists.ts";
import { showMeaning } from "../../shared/words/word.tsx";
import { PlayedWords, SavedWords } from "./word-lists.tsx";

async function lookUp(text: string): Promise<void> {
  const word = text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();
  if (!/^[A-Z]{2,9}$/.test(word)) throw new Error("Type one word of two to nine letters.");
  if ((await fetchList(await dealingVersion(), "words")).has(word)) {
    showMeaning(word);
    return;
  }
  const british = (await fetchSpellings())[word];
  if (british) throw new Error(americanRefusal(word, british));
  throw new Error(`${word} is not in our dictionary, so it cannot be played.`);
}

export default function WordBookPage(): JSX.Element {
  const book = createOwnQuery("GET /me/word-book", () => me() && {}, {
    poll: ({ complete }) => !complete,
  });
  // Saving and unsaving change the copy too, so only a list that differs from the last replaces it.
  const saved = createMemo(() => book.data()?.saved.map(({ word }) => word), {
    equals: (a, b) => a?.join() === b?.join(),
  });
  createEffect(saved, (words) => {
    if (words) savedWords.update(() => words);
  });
  return (
    <Page
      wide={Boolean(me())}
      under="You"
      title="Word book"
      caption="Words you have played or saved"
    >
      <div class="column">
        <section class="panel felt">
          <FieldForm label="Look up any word" action="Look up" primary onSubmit={lookUp} />
        </section>
        <Show
          when={me()}
          fallback={
            <section class="panel pending">
              <p>Words that you play or save will be kept here.</p>
              <a class="button" href="/">
                Play today's deal
              </a>
            </section>
          }
        >
          <SavedWords words={savedWords.value()} />
        </Show>
      </div>
      <Show when={me()}>
        <div class="column">
          <Fetched query={book} label="Opening your word book…">
            {(found) => <PlayedWords book={found()} />}
          </Fetched>
        </div>
      </Show>
    </Page>
  );
}
