/** Turns one of the client's plain pages into one that paints its cards with no other request. */

import { lexicon } from "@wordhand/dictionary/bundled";
import { buildFilter } from "@wordhand/dictionary/filter";
import { GAMES } from "@wordhand/engine/games";
import { encodeBase64 } from "hono/utils/encode";
import { hashOf } from "../../rpc/keys.ts";
import type { DrawnPage, Screen } from "../../rpc/shapes/drawings.ts";

/** Until the app is live nothing moves, and times wait for the device's clock and zone. */
const UNTIL_LIVE = `[data-drawn] *{animation:none!important}
[data-drawn] :is(time,[role=timer]),[data-returning] [data-drawn]{visibility:hidden}`;

async function allow(...inline: string[]): Promise<string> {
  const hashes = await Promise.all(inline.map(hashOf));
  return ["'self'", ...hashes.map((hash) => `'sha256-${encodeBase64(hash)}'`)].join(" ");
}

/** The security policy allows no `style` attribute, so each becomes a rule of the stylesheet. */
async function moveStyles(markup: string): Promise<{ body: string; rules: string }> {
  const styles: string[] = [];
  const rewriter = new HTMLRewriter().on("[style]", {
    element(element) {
      const style = element.getAttribute("style") ?? "";
      if (!styles.includes(style)) styles.push(style);
      element.removeAttribute("style").setAttribute("data-style", String(styles.indexOf(style)));
    },
  });
  const body = await rewriter.transform(new Response(markup)).text();
  const rules = styles.map((style, index) => `#app [data-style="${index}"]{${style}}`);
  return { body, rules: rules.join("") };
}

/** A filter of the words that the screen's opening cards spell, so that the first needs no lexicon. */
function openingFilter({ game: shown, deals }: Screen): string {
  const words = deals
    .filter(({ game }) => game === (shown ?? game))
    .flatMap(
      ({ game, deal, dictionary }) => GAMES[game].openingWords?.(deal, lexicon(dictionary)) ?? [],
    );
  if (words.length === 0) return "";
  const filter = encodeBase64(buildFilter(words).buffer);
  return `<script type="text/plain" id="opening-words">${filter}</script>`;
}

export async function drawPage(assets: Fetcher, plain: string, screen: Screen): Promise<DrawnPage> {
  // Imported only now, so that an isolate that draws no page never runs the client's code.
  const { drawScreen } = await import("first-screen");
  const { body, rules } = await moveStyles(await drawScreen(screen));
  const deals = JSON.stringify(screen.deals).replaceAll("<", "\\u003c");
  let [script, style, fonts] = ["", "", ""];

  async function read(path: string | null): Promise<string> {
    const file = await assets.fetch(`https://assets${path}`);
    if (!file.ok) throw new Error(`The client's ${path} answered ${file.status}`);
    return file.text();
  }

  const html = await new HTMLRewriter()
    .on("script#early", {
      async element(element) {
        script = await read(element.getAttribute("src"));
        element.removeAttribute("src").setAttribute("data-game", screen.game ?? "");
        element.setInnerContent(script, { html: true });
      },
    })
    .on("head link[rel=stylesheet], link[as=style]", {
      async element(link) {
        style += await read(link.getAttribute("href"));
        // The app adds a later screen's stylesheet to the page itself, so a preload stays.
        if (link.getAttribute("rel") === "stylesheet") link.remove();
      },
    })
    .on("head", {
      element: (head) =>
        head.onEndTag((end) => {
          style += rules + UNTIL_LIVE;
          const data = `<script type="application/json" id="deals">${deals}</script>`;
          end.before(`<style>${style}</style>${data}`, { html: true });
        }),
    })
    .on("#app", {
      element(app) {
        app.setAttribute("data-drawn", "").setInnerContent(body, { html: true });
        app.after(openingFilter(screen), { html: true });
      },
    })
    // These arrive while the scripts are being asked for, when the connection would be idle.
    .on("link#fonts", {
      async element(link) {
        fonts = await read(link.getAttribute("href"));
        link.replace(`<style>${fonts}</style>`, { html: true });
      },
    })
    .transform(new Response(plain))
    .text();
  const allowed = `script-src ${await allow(script)}; style-src ${await allow(style, fonts)}`;
  return { html, allowed };
}
