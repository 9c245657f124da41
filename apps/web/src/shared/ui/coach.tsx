import type { JSX } from "@solidjs/web";
import { Prose } from "./translation.tsx";

/** A line of guidance above the table, with one thing to press. */
export function Coach(props: { text: string; action: string; onAction(): void }): JSX.Element {
  return (
    <div class="coach">
      <p role="status">
        <span>
          <Prose text={props.text} />
        </span>
      </p>
      <button type="button" class="link" onClick={() => props.onAction()}>
        {props.action}
      </button>
    </div>
  );
}
