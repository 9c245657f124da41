import { GAME_IDS } from "@wordhand/engine/games";
import { Hono } from "hono";
import { accountHandlers } from "./accounts/handlers.ts";
import { attemptHandlers } from "./attempts/handlers.ts";
import { backupHandlers, noticeRestore } from "./backups/handlers.ts";
import { boardHandlers } from "./boards/handlers.ts";
import { ROUTES } from "./contract/index.ts";
import { firstResponse } from "./deals/first-response.ts";
import { dealHandlers } from "./deals/handlers.ts";
import { friendHandlers } from "./friends/handlers.ts";
import { groupHandlers } from "./groups/handlers.ts";
import { renewCookies } from "./http/cookies.ts";
import { guardWrite, requireOperator, WRITES } from "./http/guards.ts";
import { limits } from "./http/limits.ts";
import { notFound } from "./http/not-found.ts";
import { answerError } from "./http/problem.ts";
import { API, type App, mount, PAGES, passToObject } from "./http/routes.ts";
import { leagueHandlers } from "./leagues/handlers.ts";
import { operatorHandlers } from "./operator/handlers.ts";
import { playerHandlers } from "./players/handlers.ts";
import { reminderFile } from "./reminder.ts";
import { roomHandlers } from "./rooms/handlers.ts";
import { shareHandlers } from "./shares/handlers.ts";
import { withPreview } from "./shares/page-shell.ts";
import { pageRoutes } from "./shares/pages.ts";
import { wordHandlers } from "./words/handlers.ts";

export const app: App = new Hono();
export const heavyApp: App = new Hono();

app.on(WRITES, `${API}/*`, guardWrite);
app.get("*", renewCookies);
app.route("/", limits);
app.use(`${API}/operator/*`, requireOperator);
app.post(`${API}/operator/restore/finish`, noticeRestore);

mount({ edge: app, heavy: heavyApp }, ROUTES, {
  ...dealHandlers,
  ...attemptHandlers,
  ...boardHandlers,
  ...playerHandlers,
  ...accountHandlers,
  ...friendHandlers,
  ...leagueHandlers,
  ...groupHandlers,
  ...roomHandlers,
  ...shareHandlers,
  ...wordHandlers,
  ...operatorHandlers,
  ...backupHandlers,
});
app.route(PAGES, pageRoutes);
app.get("/", async (c) => withPreview(c, await firstResponse(c)));
for (const game of GAME_IDS) {
  app.get(`/play/${game}`, async (c) => withPreview(c, await firstResponse(c, game)));
}
app.get("/reminder.ics", passToObject);
heavyApp.get("/reminder.ics", reminderFile);

app.onError(answerError);
heavyApp.onError(answerError);
app.notFound(async (c) => withPreview(c, await notFound(c)));
