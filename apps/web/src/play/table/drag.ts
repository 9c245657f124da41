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
