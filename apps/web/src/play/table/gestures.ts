/** What fingers do that a browser does not report as a click: drags, and two thumbs at once. */

/** A finger wobbles this far during a tap. */
const SLOP_PX = 8;

/**
 * Follows a press on a card. If it becomes a drag and ends on a `[data-slot]`, `onDrop` gets that
 * slot's number. Escape, a second finger or a drop anywhere else changes nothing.
 */
export function followDrag(
  press: PointerEvent,
  card: HTMLElement,
  onDrop: (slot: number) => void,
): void {
  if (!press.isPrimary || press.button !== 0) return;
  const listening = new AbortController();
  const home = card.getBoundingClientRect();
  let dragging = false;
  let cancelled = false;
  let target: HTMLElement | undefined;

  function aimAt(next: HTMLElement | undefined): void {
    target?.removeAttribute("data-aimed");
    next?.setAttribute("data-aimed", "");
    target = next;
  }

  function putDown(): void {
    cancelled = true;
    aimAt(undefined);
    card.removeAttribute("data-dragging");
    card.style.translate = "";
  }

  function move({ clientX, clientY }: PointerEvent): void {
    const [dx, dy] = [clientX - press.clientX, clientY - press.clientY];
    dragging ||= Math.hypot(dx, dy) > SLOP_PX;
    if (!dragging || cancelled) return;
    card.setAttribute("data-dragging", "");
    card.style.translate = `${dx}px ${dy}px`;
    const under = document.elementsFromPoint(clientX, clientY);
    aimAt(under.find((e): e is HTMLElement => e !== card && e.matches("[data-slot]")));
  }

  function release({ clientX: x, clientY: y }: PointerEvent): void {
    listening.abort();
    if (!dragging) return;
    const stayedHome = x > home.left && x < home.right && y > home.top && y < home.bottom;
    if (target) onDrop(Number(target.dataset.slot));
    else if (stayedHome && !cancelled) card.click();
    putDown();
    // The browser's own click follows a mouse drag, and must not also press the card.
    const swallow = (click: Event): void => void (click.isTrusted && click.stopPropagation());
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
  }

  const options = { signal: listening.signal };
  addEventListener("pointermove", (e) => e.pointerId === press.pointerId && move(e), options);
  addEventListener("pointerup", (e) => e.pointerId === press.pointerId && release(e), options);
  addEventListener("pointerdown", (e) => e !== press && putDown(), options);
  addEventListener("keydown", (e) => e.key === "Escape" && putDown(), options);
  addEventListener(
    "pointercancel",
    () => {
      listening.abort();
      putDown();
    },
    options,
  );
}

/** A thumb rolls this far during a tap. Any further, and two touches are a pinch. */
const ROLL_PX = 14;

/**
 * A browser sends no click for touches that overlap, as a quick player's two thumbs do. This presses
 * the button under each as it lifts.
 */
export function allowTwoThumbs(area: HTMLElement): void {
  const starts = new Map<number, Touch>();
  let gesture: "tap" | "thumbs" | "moving" = "tap";

  function begin({ touches, changedTouches }: TouchEvent): void {
    if (touches.length === changedTouches.length) gesture = "tap";
    if (touches.length > 1 && gesture === "tap") gesture = "thumbs";
    for (const touch of changedTouches) starts.set(touch.identifier, touch);
  }

  function move({ changedTouches }: TouchEvent): void {
    for (const { identifier, screenX, screenY } of changedTouches) {
      const start = starts.get(identifier);
      if (start && Math.hypot(screenX - start.screenX, screenY - start.screenY) > ROLL_PX) {
        gesture = "moving";
      }
    }
  }

  function lift(event: TouchEvent): void {
    for (const { identifier, target } of event.changedTouches) {
      // Touches that lift together are each listed in the other's event too.
      if (!starts.delete(identifier) || gesture !== "thumbs") continue;
      if (target instanceof Element) target.closest("button")?.click();
    }
    if (gesture === "thumbs" && event.cancelable) event.preventDefault();
  }

  area.addEventListener("touchstart", begin, { passive: true });
  area.addEventListener("touchmove", move, { passive: true });
  area.addEventListener("touchend", lift);
}
