import "./shared/styles/index.css";
import { render } from "@solidjs/web";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import { App } from "./app.tsx";
import { fetchOnce, hasDeal } from "./play/deals/daily.ts";
import { DAILY_PAGES, HomePage } from "./routes.tsx";
import { today } from "./shared/server/clock.ts";
import { address } from "./shared/ui/address.ts";
import { recover, reportMissingFile } from "./shared/ui/updates.ts";
import { takeOverDrawn } from "./site/first-response/take-over.ts";

/** Long enough for a slow phone to fetch a table from its cache. */
const PATIENCE_MS = 400;

/** The code of a game's table, or else of Home. If any fails to load, the screen says so. */
function loadScreen(game?: GameId): Promise<unknown> {
  return Promise.allSettled([(game ? DAILY_PAGES[game] : HomePage).preload()]);
}

/** Waits a moment for today's table, which spares a slow phone from drawing "Dealing…" first. */
async function prepareTable(game: GameId): Promise<void> {
  const on = { game, day: today() };
  const ready = Promise.allSettled([loadScreen(game), hasDeal(on) || fetchOnce(on)]);
  await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

function takeOver(root: HTMLElement): void {
  root.replaceChildren();
  render(() => <App />, root);
}

addEventListener("vite:preloadError", reportMissingFile);

const root = document.getElementById("app");
const sharedId = /^\/s\/([^/]+)/.exec(address().pathname)?.[1];
const game = GAME_IDS.find((id) => address().pathname === `/play/${id}`);

// The Worker marks a page that is whole without the client.
if (root && !root.hasAttribute("data-static")) {
  if (sharedId) {
    // The Worker has drawn the result. It stays until the client can draw it too, or for good.
    import("./play/sharing/share-page.tsx")
      .then((page) => page.prepare(sharedId).then(() => takeOver(root)), recover)
      .catch(console.error);
  } else if (root.hasAttribute("data-drawn")) {
    void takeOverDrawn(root, { game, loading: loadScreen(game), render: () => takeOver(root) });
  } else if (game) {
    void prepareTable(game).then(() => takeOver(root));
  } else {
    takeOver(root);
  }
}
