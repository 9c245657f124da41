import "./styles/index.css";
import { render } from "@solidjs/web";
import { App } from "./app.tsx";

const root = document.getElementById("app");
// The Worker marks a page that is whole without the client.
if (root && !root.hasAttribute("data-static")) {
  root.replaceChildren();
  render(() => <App />, root);
}
