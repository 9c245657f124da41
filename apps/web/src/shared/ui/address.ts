/**
 * The page's address, which changes without loading the page again. `@solidjs/router` would do this
 * too, but its data layer cannot be left out, and is an eighth of the first load.
 */
import { isServer } from "@solidjs/web";
import { tidyLink } from "@wordhand/engine";
import { createEffect, createSignal } from "solid-js";

/** The server draws only what is the same at every address. */
const here = (): URL => new URL(isServer ? "about:blank" : location.href);

/** How long a page has to grow back to where it was left, as its parts are fetched. */
const GROWING_MS = 2000;

interface Visit {
  url: URL;
  /** How far to scroll. Unset for the first page. */
  top?: number;
}

if (!isServer) {
  const { origin, pathname, search, hash } = location;
  history.replaceState(null, "", origin + tidyLink(pathname + search + hash));
}

const [visit, setVisit] = createSignal<Visit>({ url: here() }, { ownedWrite: true });

export const address = (): URL => visit().url;

export function searchParam(name: string): string | undefined {
  return address().searchParams.get(name) ?? undefined;
}

/** Leads to the sign-in page, and afterwards back here. */
export const signInPath = (): string => `/sign-in?next=${address().pathname}`;

/** How far each address was scrolled when it was left. */
const places = new Map<string, number>();

function arrive(top: number): void {
  places.set(address().href, scrollY);
  setVisit({ url: here(), top });
}

/** Scrolls to a place, and holds it while the page grows, until the player does anything. */
function holdPlace({ top }: Visit): (() => void) | undefined {
  if (top !== undefined) scrollTo(0, top);
  if (!top) return undefined;
  const watcher = new ResizeObserver(() => scrollTo(0, top));
  const stop = (): void => watcher.disconnect();
  watcher.observe(document.body);
  setTimeout(stop, GROWING_MS);
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, stop, { once: true });
  return stop;
}

export function navigate(to: string, { replace = false } = {}): void {
  if (new URL(to, location.href).href === location.href) return;
  history[replace ? "replaceState" : "pushState"](null, "", to);
  arrive(0);
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.origin !== location.origin || event.defaultPrevented) return;
  if (link.matches("[target], [download], [rel=external]")) return;
  if (event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.href);
}

export function followLinks(): void {
  addEventListener("click", followLink);
  addEventListener("popstate", () => arrive(places.get(location.href) ?? 0));
  // The browser would look for the old place before the page had its height.
  history.scrollRestoration = "manual";
  createEffect(visit, holdPlace);
}
