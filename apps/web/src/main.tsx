import "./shared/styles/index.css";
import { render } from "@solidjs/web";
import { tidyLink } from "@wordhand/engine";
import { GAME_IDS } from "@wordhand/engine/games";
import { App } from "./app.tsx";
import { prepareTable } from "./play/daily/daily-page.tsx";
import { HomePage } from "./routes.ts";
import { recover, reportMissingFile } from "./shared/ui/updates.ts";
import { takeOverDrawn } from "./site/first-response/take-over.ts";

function takeOver(root: HTMLElement): void {
  root.replaceChildren();
  render(() => <App />, root);
}

addEventListener("vite:preloadError", reportMissingFile);

const address = location.pathname + location.search + location.hash;
history.replaceState(history.state, "", location.origin + tidyLink(address));

const root = document.getElementById("app");
const sharedId = /^\/s\/([^/]+)/.exec(location.pathname)?.[1];
const game = GAME_IDS.find((id) => location.pathname === `/play/${id}`);

// The Worker marks a page that is whole without the client.
if (root && !root.hasAttribute("data-static")) {
  if (sharedId) {
    // The Worker has drawn the result. It stays until the client can draw it too, or for good.
    import("./play/sharing/share-page.tsx")
      .then((page) => page.prepare(sharedId).then(() => takeOver(root)), recover)
      .catch(console.error);
  } else if (root.hasAttribute("data-drawn")) {
    void takeOverDrawn(root, { game, loadHome: HomePage.preload, render: () => takeOver(root) });
  } else if (game) {
    void prepareTable(game).then(() => takeOver(root));
  } else {
    takeOver(root);
  }
}
