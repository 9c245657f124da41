import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, Show } from "solid-js";
import { ReportLink } from "../../shared/reports/report-link.tsx";
import { announce } from "../../shared/ui/announcer.tsx";
import type { Dictionary } from "../../shared/words/dictionary.ts";

interface NoticeProps {
  /** Why something was refused, or a warning. */
  warning: string | undefined;
  /** What the line says when there is no warning. */
  hint?: string;
  /** Lets a word that it refused be reported. */
  dictionary?: Dictionary;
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
          <div class="warning">
            {text} {props.children}
            <Show when={props.dictionary?.unknownIn(text)}>
              {(word) => (
                <ReportLink about={{ kind: "missing-word", words: [word()] }}>Report</ReportLink>
              )}
            </Show>
          </div>
        )}
      </Show>
    </div>
  );
}
