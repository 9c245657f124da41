/**
 * Runs in every page's head, before anything is painted, and so imports nothing. It applies the
 * theme. In a page that the server has drawn, it keeps taps and keys until the app can act on them.
 */

/** A key, or a button that was pressed. */
export type EarlyInput = string | HTMLButtonElement;

declare global {
  interface Window {
    early?: {
      /** How far the server's clock is ahead of the device's, unless the page is an old one. */
      clockOffset?: number;
      inputs: EarlyInput[];
      /** Settles once no finger is down. */
      released?: Promise<unknown>;
      stop(): void;
    };
  }
}

const LONGEST_PRESS_MS = 500;

const page = document.documentElement.dataset;
const { game, now: sentAt } = document.currentScript?.dataset ?? {};
const listening = new AbortController();
const options = { capture: true, signal: listening.signal };
const early: NonNullable<Window["early"]> = { inputs: [], stop: () => listening.abort() };

function keepTap({ target }: MouseEvent): void {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  early.inputs.push(button);
  if (button.matches(".card")) button.ariaPressed = String(button.ariaPressed !== "true");
}

function keepKey(event: KeyboardEvent): void {
  const isOnControl =
    event.key === "Enter" && document.querySelector(":is(a, button):focus-visible");
  const isTyping = /^(\p{L}|Backspace|Enter)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (!isTyping || isOnControl) return;
  event.preventDefault();
  early.inputs.push(event.key);
}

/** Text that came by pasting or by an input method. */
function keepText({ target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return;
  early.inputs.push(...target.value);
  target.value = "";
}

function awaitRelease(): void {
  early.released = new Promise((resolve) => {
    for (const end of ["click", "pointercancel"])
      addEventListener(end, () => setTimeout(resolve), options);
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
}

// The server draws what a browser with nothing stored would see, so any other waits for the app.
try {
  if (localStorage.length > 0) page.returning = "";
  page.theme = JSON.parse(localStorage["wordhand.1.theme"]);
} catch {
  // Storage is blocked, or no theme has been chosen.
}

if (sentAt) {
  window.early = early;
  // A page can come back from the browser's history long after it was sent, even after midnight.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "back_forward") page.returning = "";
  else early.clockOffset = Number(sentAt) - Date.now();
}

if (sentAt && !("returning" in page)) {
  addEventListener("pointerdown", awaitRelease, options);
  addEventListener("click", keepTap, options);
  if (game) addEventListener("keydown", keepKey, options);
  if (game) addEventListener("input", keepText, options);
}
