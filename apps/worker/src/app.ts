import { passkeyRoutes } from "./accounts/passkey-routes.ts";
import { accountRoutes } from "./accounts/routes.ts";
import { sessionRoutes } from "./accounts/session-routes.ts";
import { archiveRoutes } from "./archive/routes.ts";
import { attemptRoutes } from "./attempts/routes.ts";
import { circleRoutes } from "./boards/circle-routes.ts";
import { boardRoutes } from "./boards/routes.ts";
import { dealRoutes } from "./deals/routes.ts";
import { friendRoutes } from "./friends/routes.ts";
import { API, guardWrite, WRITES } from "./http/guards.ts";
import { answerError, Problem } from "./http/problem.ts";
import { createRoutes } from "./http/routes.ts";
import { leagueRoutes } from "./leagues/routes.ts";
import { limits } from "./limits/routes.ts";
import { operatorRoutes } from "./operator/routes.ts";
import { playerRoutes } from "./players/routes.ts";
import { reportRoutes } from "./reports/routes.ts";
import { serviceRoutes } from "./service/routes.ts";
import { PAGES } from "./shares/links.ts";
import { pageRoutes } from "./shares/page/routes.ts";
import { shareRoutes } from "./shares/routes.ts";
import { statsRoutes } from "./stats/routes.ts";
import { targetRoutes } from "./targets/routes.ts";
import { trophyRoutes } from "./trophies/routes.ts";
import { verifyRoutes } from "./verify/routes.ts";

export const app = createRoutes();

app.on(WRITES, `${API}/*`, guardWrite);
app.route("/", limits);

app.route(API, dealRoutes);
app.route(API, targetRoutes);
app.route(API, archiveRoutes);
app.route(API, boardRoutes);
app.route(API, circleRoutes);
app.route(API, attemptRoutes);
app.route(API, playerRoutes);
app.route(API, accountRoutes);
app.route(API, passkeyRoutes);
app.route(API, sessionRoutes);
app.route(API, friendRoutes);
app.route(API, leagueRoutes);
app.route(API, trophyRoutes);
app.route(API, statsRoutes);
app.route(API, shareRoutes);
app.route(API, verifyRoutes);
app.route(API, reportRoutes);
app.route(API, operatorRoutes);
app.route(API, serviceRoutes(app));
app.route(PAGES, pageRoutes);

app.onError(answerError);
app.notFound((c) => {
  return answerError(new Problem("not-found", `There is no ${c.req.method} ${c.req.path}.`), c);
});
