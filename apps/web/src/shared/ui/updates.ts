/** Installs the service worker, and lets a new version take over once that would disturb nothing. */

import { CURRENT_VERSION } from "@wordhand/dictionary";
import { type Accessor, createEffect, createSignal, onSettled } from "solid-js";
import { onReturn } from "../server/query.ts";
import { isSaving } from "../storage/stored-signal.ts";
import { fetchList } from "../words/lists.ts";

/** A request would restart the old service worker, so a result screen's are given time to finish. */
const SETTLE_MS = 2000;

const [postponements, setPostponements] = createSignal(0, { ownedWrite: true });

/** Keeps a new version waiting for as long as the calling component is on screen. */
export function postponeUpdates(): void {
  onSettled(() => {
    setPostponements((count) => count + 1);
    return () => void setPostponements((count) => count - 1);
  });
}

const RECOVERY = "/recover.js";
const [isFileMissing, setFileMissing] = createSignal(false, { ownedWrite: true });

/** Asks for a reload, once that would disturb nothing, because some of the app failed to load. */
export function reportMissingFile(): void {
  setFileMissing(true);
}

/** Reloads now, unless that would not help. The code is in `standalone/recover.ts`. */
export function recover(): void {
  import(/* @vite-ignore */ RECOVERY).then((script) => script.recover(), console.error);
}

async function watchForVersions(onReady: (takeOver: () => void) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  let hadController = workers.controller !== null;
  // This fires in every tab, whichever of them let the new version in.
  workers.addEventListener("controllerchange", () => {
    if (hadController) onReady(() => location.reload());
    hadController = true;
  });

  const registration = await workers.register("/sw.js");
  const check = (): void => {
    const { waiting } = registration;
    if (waiting && workers.controller) onReady(() => waiting.postMessage({ type: "SKIP_WAITING" }));
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  follow();
  check();
  onReturn(() => registration.update().catch(() => {}));
}

export function keepUpToDate(isBusy: Accessor<boolean>): void {
  const [update, setUpdate] = createSignal<{ takeOver(): void }>();
  // Without storage, a reload would lose the result on screen.
  const canReload = (): boolean => postponements() === 0 && isSaving();
  // This does not wait for games to be sent, since the missing file may be what sends them.
  createEffect(
    () => isFileMissing() && canReload(),
    (isDue) => void (isDue && recover()),
  );
  createEffect(
    () => (canReload() && !isBusy() ? update() : undefined),
    (due) => {
      const timer = due && setTimeout(due.takeOver, SETTLE_MS);
      return () => clearTimeout(timer);
    },
  );
  onSettled(() => {
    if (!import.meta.env.PROD) return;
    // The words come first: installing would compete with them for a slow connection.
    fetchList(CURRENT_VERSION, "words")
      .then(() => watchForVersions((takeOver) => setUpdate({ takeOver })))
      // The game plays without a service worker, as it must on plain HTTP.
      .catch(() => {});
  });
}
