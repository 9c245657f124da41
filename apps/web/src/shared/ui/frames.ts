/** Work that can wait until the screen has been drawn. */
import { type Accessor, createSignal, onSettled } from "solid-js";

/** Runs once the input that caused it has been drawn. */
export function afterFrame(run: () => unknown): void {
  requestAnimationFrame(() => setTimeout(run));
}

/** True once the calling component has been painted, for parts that its first frame can do without. */
export function createIsPainted(): Accessor<boolean> {
  const [isPainted, setPainted] = createSignal(false);
  // A hidden tab paints nothing, but must still send what it owes.
  onSettled(() => void (document.hidden ? setPainted(true) : afterFrame(() => setPainted(true))));
  return isPainted;
}
