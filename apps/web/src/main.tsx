import "./styles/index.css";
import { render } from "@solidjs/web";
import { App } from "./app.tsx";

function takeOver(root: HTMLElement): void {
  root.replaceChildren();
  render(() => <App />, root);
}

const root = document.getElementById("app");
const sharedId = /^\/s\/([^/]+)/.exec(location.pathname)?.[1];

// The Worker marks a page that is whole without the client.
if (root && !root.hasAttribute("data-static")) {
  if (sharedId) {
    // The Worker has drawn the result. It stays until the client can draw it too, or for good.
    import("./sharing/share-page.tsx")
      .then((page) => page.prepare(sharedId))
      .then(() => takeOver(root), console.error);
  } else {
    takeOver(root);
  }
}
