import type { JSX } from "@solidjs/web";

/** A second click this soon after the first is a double click. */
const DOUBLE_CLICK_MS = 400;

let lastPress = Number.NEGATIVE_INFINITY;

/**
 * The gold button that moves the game on. Each takes the last one's place, so a double click or a
 * held Enter would press two of them.
 */
export function MainButton(props: { onPress(): void; children: JSX.Element }): JSX.Element {
  function onClick(event: MouseEvent): void {
    if (event.detail > 1 && event.timeStamp - lastPress < DOUBLE_CLICK_MS) return;
    lastPress = event.timeStamp;
    props.onPress();
  }
  return (
    <button
      type="button"
      class="button primary"
      onClick={onClick}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {props.children}
    </button>
  );
}
