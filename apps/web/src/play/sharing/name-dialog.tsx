import type { JSX } from "@solidjs/web";
import * as v from "valibot";
import { hasChosenName, me, rename } from "../../shared/server/identity.ts";
import { playerSignal } from "../../shared/storage/player-storage.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { FieldForm } from "../../shared/ui/forms.tsx";
import type { Send } from "../../shared/ui/share-buttons.tsx";

const wasAsked = playerSignal("name-asked", v.boolean(), false);

/** Whether friends would get a result from "Plucky Heron 42", and a new name could be saved just now. */
export function isNameDue(): boolean {
  return navigator.onLine && !wasAsked.latest() && Boolean(me()) && !hasChosenName();
}

export function NameDialog(props: { onNamed: Send; onClose(): void }): JSX.Element {
  let hint: HTMLParagraphElement | undefined;
  function close(): void {
    wasAsked.update(() => true);
    hint?.closest("dialog")?.close();
  }
  function finish(renaming = Promise.resolve()): Promise<void> {
    const named = renaming.then(close);
    props.onNamed(named);
    return named;
  }
  return (
    <Dialog title="What shall we call you?" onClose={props.onClose}>
      <p class="muted" ref={hint}>
        Your name is shown with your result, and on the boards. You can change it at any time.
      </p>
      <FieldForm
        primary
        label="Your name"
        action="Save"
        onSubmit={(name) => finish(rename(name))}
      />
      <button type="button" class="button" onClick={() => finish()}>
        Stay as <bdi>{me()?.name}</bdi>
      </button>
    </Dialog>
  );
}
