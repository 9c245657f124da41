/**
 * Inlined in the head of a page that the Worker has drawn, so it must import nothing. It hides a screen
 * that would be wrong for this browser, and keeps taps and keys until the app can act on them.
 */

/** A key, or a button that was pressed. */
export type EarlyInput = string | HTMLButtonElement;

declare global {
  interface Window {
    early?: {
      /** The day of the cards on the screen. */
      day: string;
      /** How far the server's clock is ahead of the device's. */
      clockOffset: number;
      inputs: EarlyInput[];
      /** Settles once no finger is down. */
      released?: Promise<unknown>;
      stop(): void;
    };
  }
}

const HOUR_MS = 3_600_000;
const LONGEST_PRESS_MS = 500;

const { day = "", game, now: sentAt } = document.currentScript?.dataset ?? {};

/** What every player on this device has stored under a name, as one text. */
function stored(name: string): string {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`wordhand.1.${name}`));
    return keys.map((key) => localStorage[key]).join();
  } catch {
    return "";
  }
}

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);
// A page can come back from the browser's history long after it was sent, even after midnight.
const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const isFresh = visit?.type !== "back_forward";
const clockOffset = isFresh ? Number(sentAt) - Date.now() : Number(stored("clock"));
const now = Date.now() + clockOffset;
const savedGames = stored("sittings");

/** In the hour after midnight, a game begun yesterday is still the one to play. */
const hasOwnScreen = game
  ? [day, dayAt(now - HOUR_MS)].some((played) => savedGames.includes(`"${game}/${played}"`))
  : /"id"/.test(savedGames + stored("profile"));
const isWrong = hasOwnScreen || dayAt(now) !== day;
const knowsGame =
  stored("tutorials").includes(`"${game}"`) || RegExp(`"${game}":[1-9]`).test(stored("profile"));

const listening = new AbortController();
const options = { capture: true, signal: listening.signal };

// This runs as the page is parsed, and so before any of it is painted.
const watcher = new MutationObserver(() => {
  if (isWrong) document.getElementById("app")?.setAttribute("hidden", "");
  if (knowsGame) document.querySelector(".table .coach")?.remove();
});
watcher.observe(document, { childList: true, subtree: true });

const early: NonNullable<Window["early"]> = {
  day,
  clockOffset,
  inputs: [],
  stop() {
    watcher.disconnect();
    listening.abort();
  },
};
window.early = early;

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

if (!isWrong) {
  addEventListener("pointerdown", awaitRelease, options);
  addEventListener("click", keepTap, options);
  if (game) addEventListener("keydown", keepKey, options);
  if (game) addEventListener("input", keepText, options);
}
