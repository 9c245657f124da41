/**
 * For a page that cannot run the app: reloads it if its files have gone, as they do in a deploy or
 * a rollback, and says so if the browser is too old. Every page loads this as `/recover.js`, a name
 * that no release changes, so it must import nothing.
 */

/** The wait before each reload. The second gives a deploy time to spread, and there is no third. */
const PAUSES_MS = [0, 4000];
const REMEMBERED_MS = 10 * 60_000;
const KEY = "wordhand.1.reloads";

const NOT_LOADED = "Wordhand could not be loaded. Check your connection, then reload the page.";
const TOO_OLD =
  "This browser is too old for Wordhand, which needs Safari 16.4, Chrome 111 or Firefox 125. " +
  "Update it, or on an iPhone or iPad, update iOS.";

/** Notes a reload in this tab, and gives the wait before it. None if it has had its share. */
function countReload(): number | undefined {
  const times: number[] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  const recent = times.filter((time) => Date.now() - time < REMEMBERED_MS);
  const pause = PAUSES_MS[recent.length];
  if (pause !== undefined) sessionStorage.setItem(KEY, JSON.stringify([...recent, Date.now()]));
  return pause;
}

/** Reloads, unless that has been tried, or the server is out of reach and no page would come. */
export async function recover(): Promise<boolean> {
  try {
    const pause = (await fetch("/api/v1/health")).ok ? countReload() : undefined;
    if (pause === undefined) return false;
    await new Promise((resolve) => setTimeout(resolve, pause));
    // The service worker would bring this same page back. The next one installs it again.
    await (await navigator.serviceWorker?.getRegistration())?.unregister();
    location.reload();
    return true;
  } catch {
    return false;
  }
}

/**
 * Only the app's own sheet counts, which a drawn page has inline. A screen's may be on its way, and
 * reports its own failure.
 */
function isUnstyled(): boolean {
  const link = document.querySelector<HTMLLinkElement>('[rel="stylesheet"][href^="/assets/app-"]');
  try {
    return link !== null && !link.sheet?.cssRules.length;
  } catch {
    // Chrome refuses to list the rules of a sheet that failed.
    return true;
  }
}

function say(text: string): void {
  const message = document.createElement("p");
  message.className = "panel";
  message.setAttribute("role", "alert");
  message.textContent = text;
  document.querySelector("main")?.append(message);
}

/** Tries the last feature that the game needs to have come to each of the three engines. */
function isTooOld(): boolean {
  return !(
    "toReversed" in Array.prototype &&
    "Segmenter" in Intl &&
    matchMedia("(width >= 0px)").matches &&
    CSS.supports("color: color-mix(in srgb, red, red)")
  );
}

/** Takes the app's place on the page, so that nobody begins a game that would break partway. */
function turnAway(): void {
  const page = Object.assign(document.createElement("main"), { className: "page" });
  document.getElementById("app")?.replaceWith(page);
  say(TOO_OLD);
}

if (isTooOld() && !document.querySelector("[data-static]")) turnAway();

// This may run after the failure, so it asks for the outcome instead of listening for an error.
addEventListener("load", async () => {
  if (isTooOld()) return;
  const app = document.querySelectorAll<HTMLScriptElement>('[type="module"][src^="/assets/"]');
  try {
    for (const { src } of app) await import(/* @vite-ignore */ src);
    if (isUnstyled()) await recover();
  } catch {
    if (!(await recover())) say(NOT_LOADED);
  }
});
