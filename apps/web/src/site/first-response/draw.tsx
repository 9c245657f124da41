/**
 * Runs on the server, for which `vite.worker.config.ts` builds it. It draws a page's first screen
 * with the client's own components, as a browser that has stored nothing would see it.
 */
import { type JSX, NoHydration, renderToString } from "@solidjs/web";
import type { Screen } from "@wordhand/worker/api";
import { DailyGame } from "../../play/daily/daily-page.tsx";
import { keepDeals } from "../../play/deals/daily.ts";
import { VIEWS } from "../../play/games/views.tsx";
import HomePage from "../home/home-page.tsx";

export async function drawScreen({ game, deals }: Screen): Promise<string> {
  const shown = deals.find((deal) => deal.game === game);
  if (shown) await VIEWS[shown.game].Table.preload();
  keepDeals(deals);
  const screen = (): JSX.Element =>
    shown ? <DailyGame view={VIEWS[shown.game]} deal={shown} /> : <HomePage />;
  return renderToString(() => <NoHydration>{screen()}</NoHydration>, { noScripts: true });
}
