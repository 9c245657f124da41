/** Cards that fly and numbers that count, which a stylesheet cannot do. */

import type { JSX } from "@solidjs/web";
import { writtenPoints } from "@wordhand/engine";
import { createEffect, createSignal, flush, untrack } from "solid-js";
import { prefersCalm } from "../../shared/effects/effects.ts";

const MOVE: KeyframeAnimationOptions = { duration: 220, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };
const COUNT_MS = 700;

/** Where each card is seen. A card that is also a tile in a word is at the tile. */
function places(): Map<string | undefined, { element: HTMLElement; box: DOMRect }> {
  const found = ["[data-card]", "[data-tile]"].flatMap((kind) => [
    ...document.querySelectorAll<HTMLElement>(kind),
  ]);
  return new Map(
    found.map((element) => [
      element.dataset.card ?? element.dataset.tile,
      { element, box: element.getBoundingClientRect() },
    ]),
  );
}

/** Makes a change at once, then flies every card that it moved from its old place to its new. */
export function withMotion(change: () => void): void {
  // What was done to a drawn screen is done again to the live one, before that is seen.
  const isStill = prefersCalm() || document.querySelector("[data-drawn]");
  const before = isStill ? undefined : places();
  change();
  flush();
  if (!before) return;
  for (const [card, { element, box }] of places()) {
    const old = before.get(card);
    if (!old || old.element === element || box.width === 0) continue;
    const [dx, dy] = [
      (old.box.left + old.box.right - box.left - box.right) / 2,
      (old.box.top + old.box.bottom - box.top - box.bottom) / 2,
    ];
    const from = `translate(${dx}px, ${dy}px) scale(${old.box.width / box.width})`;
    element.animate({ transform: [from, "none"] }, MOVE);
  }
}

/** A number that counts its way to each new value, starting at `from` if that is given. */
export function CountUp(props: { value: number; from?: number }): JSX.Element {
  const [counting, setCounting] = createSignal<number>();
  createEffect(
    () => [props.value, props.from] as const,
    ([to, first], previous) => {
      const from = untrack(counting) ?? previous?.[0] ?? first ?? to;
      if (from === to || prefersCalm()) return void setCounting(undefined);
      const start = performance.now();
      let frame = 0;
      const step = (): void => {
        const left = 1 - (performance.now() - start) / COUNT_MS;
        setCounting(left > 0 ? Math.round(to - (to - from) * left ** 3) : undefined);
        if (left > 0) frame = requestAnimationFrame(step);
      };
      step();
      return () => cancelAnimationFrame(frame);
    },
  );
  return <>{writtenPoints(counting() ?? props.value)}</>;
}
