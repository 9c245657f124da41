import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { hasChosenName, me, rename } from "../../shared/server/identity.ts";
import { FieldForm } from "../../shared/ui/forms.tsx";

/** Asks a guest for a name, so that an invitation does not come from "Plucky Heron 42". */
export function NamePrompt(): JSX.Element {
  return (
    <Show when={me() && !hasChosenName()}>
      <section class="panel" aria-label="Your name">
        <FieldForm primary label="What shall we call you?" action="Save" onSubmit={rename} />
        <p class="muted">
          The others see you as <bdi>{me()?.name}</bdi>. Your name is on public boards too.
        </p>
      </section>
    </Show>
  );
}
