/**
 * The page's address, which changes without loading the page again. `@solidjs/router` would do this
 * too, but its data layer cannot be left out, and is an eighth of the first load.
 */
import { isServer } from "@solidjs/web";
import { tidyLink } from "@wordhand/engine";
import { createEffect, createSignal } from "solid-js";

/** The server draws only what is the same at every address. */
const here = (): URL => new URL(isServer ? "about:blank" : location.href);

interface Visit {
  url: URL;
  /** Unset for the first page, and after Back or Forward. */
  isNew?: true;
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

export function navigate(to: string, { replace = false } = {}): void {
  if (new URL(to, location.href).href === location.href) return;
  history[replace ? "replaceState" : "pushState"](null, "", to);
  setVisit({ url: here(), isNew: true });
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
  addEventListener("popstate", () => setVisit({ url: here() }));
  // After Back or Forward, the browser finds the old place by itself.
  createEffect(visit, ({ isNew }) => void (isNew && scrollTo(0, 0)));
}
