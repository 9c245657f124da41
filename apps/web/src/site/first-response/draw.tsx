/**
 * Runs in the Worker. It draws a page's first screen with the client's own components, as a browser
 * that has never played would see it. `vite.worker.config.ts` builds it.
 */
import { TEMPLATES } from "virtual:page-templates";
import { type JSX, NoHydration, renderToString } from "@solidjs/web";
import type { DescribedDeal, DrawnPage } from "@wordhand/worker/api";
import { DailyGame } from "../../play/daily/daily-page.tsx";
import { keepDeals } from "../../play/deals/daily.ts";
import { VIEWS } from "../../play/games/views.tsx";
import HomePage from "../home/home-page.tsx";

/** The cards show at once and are not dealt one by one. Times wait for the device's clock and zone. */
const UNTIL_LIVE =
  "[data-drawn] *{animation:none!important}[data-drawn] :is(time,[role=timer]){visibility:hidden}";

/** The security policy allows no `style` attribute, so each becomes a rule of the page's stylesheet. */
function moveStyles(markup: string): { body: string; rules: string } {
  const styles: string[] = [];
  const body = markup.replace(/ style="([^"]*)"/g, (_, style: string) => {
    if (!styles.includes(style)) styles.push(style);
    return ` data-style="${styles.indexOf(style)}"`;
  });
  const rules = styles.map((style, index) => `#app [data-style="${index}"]{${style}}`);
  return { body, rules: rules.join("") };
}

/** Draws a game's table, or with no `shown` deal, Home. Either page carries all of today's `deals`. */
export async function drawPage(deals: DescribedDeal[], shown?: DescribedDeal): Promise<DrawnPage> {
  if (shown) await VIEWS[shown.game].Table.preload();
  keepDeals(deals);
  const screen = (): JSX.Element => (shown ? <DailyGame deal={shown} /> : <HomePage />);
  const { body, rules } = moveStyles(
    renderToString(() => <NoHydration>{screen()}</NoHydration>, { noScripts: true }),
  );
  const { head, css, script } = TEMPLATES[shown?.game ?? "home"];
  const style = css + rules + UNTIL_LIVE;
  const html = `<!doctype html><html lang="en-GB"><head>${head}<style>${style}</style>
<script data-now data-day="${deals[0]?.day}" data-game="${shown?.game ?? ""}">${script}</script>
<script type="application/json" id="deals">${JSON.stringify(deals).replaceAll("<", "\\u003c")}</script>
</head><body><noscript><p class="panel">Wordhand needs JavaScript to play.</p></noscript>
<div id="app" data-drawn>${body}</div></body></html>`;
  return { html, style, script };
}
