import type { JSX } from "@solidjs/web";

/** A line of guidance above the table, with one thing to press. */
export function Coach(props: { text: JSX.Element; action: string; onAction(): void }): JSX.Element {
  return (
    <div class="coach">
      <p role="status">
        <span>{props.text}</span>
      </p>
      <button type="button" class="link" onClick={() => props.onAction()}>
        {props.action}
      </button>
    </div>
  );
}
