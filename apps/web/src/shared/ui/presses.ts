/** What keeps one press too many from doing harm, on every screen. */
import { onSettled } from "solid-js";

let wasLow = false;

/** The edge of the screen that is further from the last tap, where a second one cannot land. */
export function farEdge(): "top" | "bottom" {
  return wasLow ? "top" : "bottom";
}

function noteTap({ clientY }: PointerEvent): void {
  wasLow = clientY > innerHeight / 2;
}

/** A held Enter would go on to press whatever has the focus next. */
function dropHeldEnter(event: KeyboardEvent): void {
  const isHeld = event.repeat && event.key === "Enter";
  if (isHeld && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}

export function watchPresses(): void {
  onSettled(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("pointerdown", noteTap, options);
    addEventListener("keydown", dropHeldEnter, options);
    return () => listening.abort();
  });
}
