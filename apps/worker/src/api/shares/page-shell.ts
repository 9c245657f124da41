import { html } from "hono/html";
import type { RouteContext } from "../http/routes.ts";

export type Html = ReturnType<typeof html>;

export interface Page {
  title: string;
  description: string;
  /** More for the head. */
  tags?: Html;
  body: Html;
  /** Tells the client to leave the page as it is. */
  isStatic?: boolean;
}

/** The client's own `index.html` with a page in it, so that the client can take over. */
export async function inShell(c: RouteContext, page: Page): Promise<string> {
  const shell = await c.env.ASSETS.fetch(new URL("/", c.req.url));
  if (!shell.ok) throw new Error(`The client's index.html answered ${shell.status}`);

  // Written afresh, because `setAttribute` does not escape an ampersand.
  const head = await html`<meta name="description" content="${page.description}">${page.tags}`;
  const body = await page.body;
  return new HTMLRewriter()
    .on("head > title", { element: (title) => void title.setInnerContent(page.title) })
    .on('meta[name="description"]', { element: (meta) => void meta.remove() })
    .on("head", { element: (element) => void element.append(String(head), { html: true }) })
    .on("#app", {
      element(app) {
        app.setInnerContent(String(body), { html: true });
        if (page.isStatic) app.setAttribute("data-static", "");
      },
    })
    .transform(shell)
    .text();
}
