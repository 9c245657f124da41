import { onSettled } from "solid-js";

/** Answers a key that is pressed anywhere on the table, unless it is held or a dialog is open. */
export function onKey(key: string, answer: (event: KeyboardEvent) => void): void {
  function listen(event: KeyboardEvent): void {
    if (event.key === key && !event.repeat && !document.querySelector("dialog[open]"))
      answer(event);
  }
  onSettled(() => {
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
