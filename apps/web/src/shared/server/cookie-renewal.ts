import { createEffect, createMemo } from "solid-js";
import { me } from "../storage/current-player.ts";

/**
 * The Worker renews the session's cookies on a navigation, and the service worker answers those by
 * itself. So while a renewal is due, the browser is asked to send each to the server as well.
 */
export function keepCookiesRenewed(): void {
  async function follow(hasPlayer: boolean): Promise<void> {
    const { navigationPreload } = await navigator.serviceWorker.ready;
    const isDue = hasPlayer && !document.cookie.includes("wordhand-renewed=");
    await (isDue ? navigationPreload.enable() : navigationPreload.disable());
  }
  createEffect(
    createMemo(() => me()?.id),
    // Where there is no service worker, every navigation reaches the server anyway.
    (id) => void follow(id !== undefined).catch(() => {}),
  );
}
