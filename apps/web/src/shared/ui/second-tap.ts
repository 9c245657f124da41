/**
 * The one guard against a double tap. The first tap often changes what lies under the finger, and
 * the second must not then press something that the player has not seen.
 */
import { onSettled } from "solid-js";

const SECOND_TAP_MS = 400;
/** A finger comes down again within this distance. */
const SAME_PLACE_PX = 40;

interface Tap {
  click: MouseEvent;
  control: Element | null;
  /** What the control said, since one button can go from "Hide" to "Show". */
  label: string;
  /** Whether it was on a row of cards or tools, whose neighbours are rightly tapped in a hurry. */
  isQuick: boolean;
}

function tapOf(click: MouseEvent, target: Element): Tap {
  const control = target.closest("a, button, label, summary");
  const label = `${control?.ariaLabel}${control?.textContent}`;
  return { click, control, label, isQuick: target.closest("[data-quick-taps]") !== null };
}

/** A mouse counts its own double clicks. A finger's are not counted on an iPhone. */
function follows(first: MouseEvent, second: MouseEvent, byFinger: boolean): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const isDouble = byFinger ? distance < SAME_PLACE_PX : second.detail > 1;
  return isDouble && second.timeStamp - first.timeStamp < SECOND_TAP_MS;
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
    if (last?.control && follows(last.click, click, byFinger) && !isMeant(last, tap)) {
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
