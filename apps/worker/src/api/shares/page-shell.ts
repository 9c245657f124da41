/** What the Worker puts into the client's page: a page of its own, or a link's preview. */
import { GAME_IDS, RULES } from "@wordhand/engine/games";
import { html } from "hono/html";
import { IMAGE_SIZE } from "../../rpc/shapes/drawings.ts";
import { type RouteContext, siteUrl } from "../http/routes.ts";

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

interface Preview {
  title: string;
  description: string;
  url: string;
  image: string;
}

/** What a chat app shows for a link. It runs no script, and wants its addresses whole. */
export function unfurlTags({ title, description, url, image }: Preview): Html {
  const openGraph = {
    type: "website",
    site_name: "Wordhand",
    locale: "en_GB",
    url,
    title,
    description,
    image,
    "image:type": "image/png",
    "image:width": IMAGE_SIZE.width,
    "image:height": IMAGE_SIZE.height,
    "image:alt": title,
  };
  const twitter = { card: "summary_large_image", title, description, image, "image:alt": title };
  return html`<link rel="canonical" href="${url}">
${Object.entries(openGraph).map(([key, value]) => html`<meta property="og:${key}" content="${value}">`)}
${Object.entries(twitter).map(([key, value]) => html`<meta name="twitter:${key}" content="${value}">`)}`;
}

/** By the first part of an address. No object is asked, so a preview cannot be slow or out of date. */
const TITLES = new Map([
  ["league", "Join my Wordhand league"],
  ["friend", "Be my friend on Wordhand"],
  ["r", "Join my Wordhand room"],
  ["practice", "Play this Wordhand deal"],
  ["play", "Play this Wordhand deal"],
]);

/** Adds a preview to the client's page, for any address that is not a shared result's. */
export async function withPreview(c: RouteContext, page: Response): Promise<Response> {
  if (!page.ok) return page;
  const [, section = "", second] = c.req.path.split("/");
  const game = GAME_IDS.find((id) => id === second);
  const tags = await unfurlTags({
    title: TITLES.get(section) ?? "Wordhand",
    description: game
      ? RULES[game].description
      : "A daily word-card game. One deal a day, the same for everyone.",
    url: c.req.url,
    image: siteUrl(c, "/preview.png"),
  });
  // Slack reads only the start of a page, so the tags come before its styles.
  return new HTMLRewriter()
    .on("meta[charset]", { element: (charset) => void charset.after(String(tags), { html: true }) })
    .transform(page);
}
