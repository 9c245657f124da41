/** Which routes count against which limit. The numbers are in `wrangler.json`. */
import { API, WRITES } from "../http/guards.ts";
import { createRoutes } from "../http/routes.ts";
import { PAGES } from "../shares/links.ts";
import { perAddress, perPlayer } from "./limit.ts";

export const limits = createRoutes();

limits.post(`${API}/players`, perAddress("LIMIT_SIGN_UP"));
limits.post(`${API}/sessions/*`, perAddress("LIMIT_SIGN_IN"));
limits.post(`${API}/verify`, perAddress("LIMIT_VERIFY"));
limits.post(`${API}/reports`, perAddress("LIMIT_REPORTS"));
limits.get(`${PAGES}/:id/image.png`, perAddress("LIMIT_IMAGES"));
// Counted before the token is looked at, or a guesser who was refused could still tell a right one.
limits.use(`${API}/operator/*`, perAddress("LIMIT_OPERATOR"));

limits.put(`${API}/daily/:game/:day/attempts/:id`, perPlayer("LIMIT_ATTEMPTS"));
limits.get(`${API}/me/export`, perPlayer("LIMIT_EXPORTS"));

const change = perPlayer("LIMIT_CHANGES");
limits.post(`${API}/daily/:game/:day/attempts/:id/share`, change);
limits.delete(`${API}/sessions/*`, change);
for (const group of ["me", "friends", "friend-invites", "leagues", "league-invites"]) {
  limits.on(WRITES, `${API}/${group}/*`, change);
}
