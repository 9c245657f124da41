import type { JSX } from "@solidjs/web";
import { createEffect } from "solid-js";
import * as v from "valibot";
import { api } from "../server/api.ts";
import { createOwnQuery } from "../server/api-query.ts";
import { ensurePlayer } from "../server/session.ts";
import { me } from "../storage/current-player.ts";
import { playerList } from "../storage/player-storage.ts";
import { createTask, Failure } from "../ui/task.tsx";

/** What the server last said of the player's saved words, newest first, kept to be shown offline. */
export const savedWords = playerList("saved-words", v.string());

function remember(word: string, saved: boolean): void {
  if (savedWords.latest().includes(word) === saved) return;
  savedWords.update((words) => (saved ? [word, ...words] : words.filter((own) => own !== word)));
}

/** Puts a word in the player's word book, or takes it out. */
export function SaveButton(props: { word: string }): JSX.Element {
  const { word } = props;
  const task = createTask();
  const stored = createOwnQuery("GET /me/saved-words/{word}", () => me() && { word });
  const isSaved = (): boolean => savedWords.value().includes(word);
  let hasChosen = false;
  // Another device may have changed it, but an answer from before a tap here is out of date.
  createEffect(stored.data, (answer) => {
    if (answer && !hasChosen) remember(word, answer.saved);
  });

  async function toggle(): Promise<void> {
    const saving = !isSaved();
    if (saving) await ensurePlayer();
    await api(`${saving ? "PUT" : "DELETE"} /me/saved-words/{word}`, { word });
    hasChosen = true;
    remember(word, saving);
  }

  return (
    <>
      <button
        type="button"
        class={["button small", { primary: !isSaved() }]}
        aria-disabled={task.isBusy() ? "true" : "false"}
        onClick={() => task.run(toggle)}
      >
        {isSaved() ? "Unsave" : "Save"}
      </button>
      <p class="saved-note" role="status">
        {isSaved() && "Saved in your word book, under You."}
      </p>
      <Failure task={task} />
    </>
  );
}
