import type { JSX } from "@solidjs/web";
import { createSignal } from "solid-js";
import { api } from "../server/api.ts";
import { createOwnQuery } from "../server/api-query.ts";
import { ensurePlayer, me } from "../server/identity.ts";
import { createTask, Failure } from "../ui/task.tsx";

/** Puts a word in the player's word book, or takes it out. */
export function SaveButton(props: { word: string }): JSX.Element {
  const task = createTask();
  const stored = createOwnQuery("GET /me/saved-words/{word}", () => me() && { word: props.word });
  const [chosen, setChosen] = createSignal<boolean>();
  const isSaved = (): boolean => chosen() ?? stored.data()?.saved ?? false;

  async function toggle(): Promise<void> {
    const saving = !isSaved();
    if (saving) await ensurePlayer();
    await api(`${saving ? "PUT" : "DELETE"} /me/saved-words/{word}`, { word: props.word });
    setChosen(saving);
  }

  return (
    <>
      <button
        type="button"
        class={["button small", { primary: !isSaved() }]}
        aria-disabled={task.isBusy() ? "true" : "false"}
        // The second click of a double click would undo the first.
        onClick={(event) => event.detail < 2 && task.run(toggle)}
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
