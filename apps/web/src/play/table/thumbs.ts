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
