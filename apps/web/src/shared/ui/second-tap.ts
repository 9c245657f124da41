/**
 * The one guard against a double tap. The first tap often changes what lies under the finger, and
 * the second must not then press something that the player has not seen.
 */
import { onSettled } from "solid-js";

const SECOND_TAP_MS = 400;
/** A finger comes down again within this distance. */
const SAME_PLACE_PX = 40;

interface Tap {
  time: number;
  x: number;
  y: number;
  control: Element | null;
  /** What the control said, since one button can go from "Hide" to "Show". */
  label: string;
  /** Whether it was on a row of cards or tools, whose neighbours are rightly tapped in a hurry. */
  isQuick: boolean;
}

function tapOf({ timeStamp: time, clientX: x, clientY: y }: MouseEvent, target: Element): Tap {
  const control = target.closest("a, button, label, summary");
  const label = `${control?.ariaLabel}${control?.textContent}`;
  return { time, x, y, control, label, isQuick: target.closest("[data-quick-taps]") !== null };
}

function isNear(first: Tap, second: Tap): boolean {
  return Math.hypot(second.x - first.x, second.y - first.y) < SAME_PLACE_PX;
}

function isMeant(first: Tap, second: Tap): boolean {
  if (second.control === first.control) return second.label === first.label;
  return first.isQuick && second.isQuick && Boolean(first.control?.isConnected);
}

/** Drops the second half of a double tap, and the repeats of a held Enter, on every screen. */
export function guardAgainstSecondTaps(): void {
  let last: Tap | undefined;
  let byFinger = false;

  function onClick(click: MouseEvent): void {
    // A key, a screen reader or a script made it.
    if (click.detail === 0 || !(click.target instanceof Element)) return;
    const tap = tapOf(click, click.target);
    // A mouse counts its own double clicks. A finger's are not counted on an iPhone.
    const isDouble = last?.control && (byFinger ? isNear(last, tap) : click.detail > 1);
    if (last && isDouble && tap.time - last.time < SECOND_TAP_MS && !isMeant(last, tap)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      last = tap;
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isHeld = event.repeat && event.key === "Enter";
    if (isHeld && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  }

  function onPointerDown({ pointerType }: PointerEvent): void {
    byFinger = pointerType !== "mouse";
  }

  onSettled(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("pointerdown", onPointerDown, options);
    addEventListener("click", onClick, options);
    addEventListener("keydown", onKeyDown, options);
    return () => listening.abort();
  });
}
