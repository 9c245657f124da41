/** Keys that act on the table wherever the focus is. */
import { onSettled } from "solid-js";

/** Hears an event on the whole page while the calling component is shown and no dialog is open. */
export function onTable<Type extends "keydown" | "paste">(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  function hear(event: WindowEventMap[Type]): void {
    if (!document.querySelector("dialog[open]")) listener(event);
  }
  onSettled(() => {
    addEventListener(type, hear);
    return () => removeEventListener(type, hear);
  });
}

/** Calls back on Enter, unless a button or link has the focus and `isOurs` leaves the key to it. */
export function onEnter(act: () => void, isOurs?: (control: Element) => boolean): void {
  onTable("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
    const control = event.target instanceof Element && event.target.closest("button, a");
    if (control && !isOurs?.(control)) return;
    event.preventDefault();
    // A key that is held down would go on to press whatever comes next.
    if (!event.repeat) act();
  });
}

export function isShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
}
