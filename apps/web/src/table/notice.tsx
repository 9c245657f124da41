import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, Show } from "solid-js";
import { announce } from "../shell/announcer.tsx";

interface NoticeProps {
  /** Why something was refused, or a warning. */
  warning: string | undefined;
  /** What the line says when there is no warning. */
  hint?: string;
  /** Something to do about the warning. */
  children?: JSX.Element;
}

/** The table's one line of advice. */
export function Notice(props: NoticeProps): JSX.Element {
  const warning = createMemo(() => props.warning);
  createEffect(warning, (text) => {
    if (text) announce(text);
  });
  return (
    <div class="notice">
      <Show when={warning()} keyed fallback={<p>{props.hint}</p>}>
        {(text) => (
          <p class="warning">
            {text} {props.children}
          </p>
        )}
      </Show>
    </div>
  );
}
