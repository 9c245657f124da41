/** One visit to every route, in an order in which each can succeed. */

import { ROUTES } from "../../apps/worker/src/api/contract/index.ts";
import { newAuthenticator } from "../../apps/worker/test/authenticator.ts";
import { DEAL, GAME } from "../support/games.ts";
import { DAY, OPERATOR_TOKEN } from "./rig/cast.ts";

export const SITE = "http://localhost";

const PAGES = ["/", "/play/decks", "/rules", "/s/{id}", "/s/{id}/image.png", "/reminder.ics"];
const REPLAY = { format: 1, game: "decks", dictionary: "en-GB-1", deal: DEAL, moves: GAME[554] };
const ATTEMPT = "/daily/{game}/{day}/attempts/{id}";

/** Beside the API are the pages, cron, and a bare call to an object, which shows what the rig adds. */
export const EVERY_STOP = [
  ...Object.keys(ROUTES),
  ...PAGES.map((path) => `PAGE ${path}`),
  ...["RIG /cron", "RIG /bare"],
];

const lastPart = (url) => url.split(/[/#]/).at(-1);

async function play(visit, values) {
  const { token, player } = await visit("POST /players");
  const own = (route, json, more) => visit(route, { token, json, values: { ...values, ...more } });
  const id = crypto.randomUUID();
  await own("PUT /daily/{game}/{day}/begun/{id}", undefined, { id });
  await own(`PUT ${ATTEMPT}`, { moves: GAME[554] }, { id });
  await own("PUT /daily/{game}/{day}/given-up/{id}", undefined, { id: crypto.randomUUID() });
  await own("POST /verify", REPLAY);
  await own("PATCH /me", { name: "Touring Player" });
  await own("PUT /me/saved-words/{word}");
  await own("DELETE /me/saved-words/{word}");
  const { url } = await own(`POST ${ATTEMPT}/share`, undefined, { id });
  const { code } = await own("POST /rooms", { game: "decks" });
  return { own, token, player: player.id, share: lastPart(url), code };
}

async function meetPeople(visit, { own, player }, regular, values) {
  const theirs = (route, json, more) =>
    visit(route, { token: regular.token, json, values: { ...values, player, ...more } });
  const friendly = { invite: lastPart((await own("POST /friends/invite")).inviteUrl) };
  await theirs("GET /friend-invites/{invite}", undefined, friendly);
  await theirs("POST /friend-invites/{invite}", undefined, friendly);
  await theirs("PUT /daily/{game}/{day}/reactions/{player}", { reaction: "clap" });
  await theirs("GET /friends/{player}/head-to-head");
  await theirs("DELETE /friends/{player}");

  const { id: league } = await own("POST /leagues", { name: "Sunday Lunch" });
  await own("PATCH /leagues/{league}", { name: "Monday Lunch" }, { league });
  const { inviteUrl } = await own("POST /leagues/{league}/invite", undefined, { league });
  await theirs("GET /league-invites/{invite}", undefined, { invite: lastPart(inviteUrl) });
  await theirs("POST /league-invites/{invite}", undefined, { invite: lastPart(inviteUrl) });
  const member = { league, player: regular.id };
  await own("DELETE /leagues/{league}/members/{player}", undefined, member);
  await own("DELETE /leagues/{league}/removed/{player}", undefined, member);
}

async function signIn(visit, { own }) {
  const key = await newAuthenticator();
  await own("POST /me/passkeys", await key.create(await own("POST /me/passkeys/options"), SITE));
  const assertion = await key.get(await visit("POST /sessions/passkey/options"), SITE);
  const { token } = await visit("POST /sessions/passkey", { json: assertion });
  await visit("DELETE /sessions/current", { token });

  const json = { code: (await own("POST /me/recovery-code")).recoveryCode };
  await own("POST /me/recovery-code/saved", json);
  await own("DELETE /me/passkeys/{id}", undefined, { id: key.id });
  await visit("POST /sessions/recovery", { json });
  const { code } = await own("POST /me/device-link");
  await visit("POST /sessions/device/preview", { json: { code } });
  await visit("POST /sessions/device", { json: { code } });
}

/** A restore is refused, since the game has players, but only after its pages have crossed. */
async function operate(visit, { player }) {
  const operator = (route, json, values, mayRefuse) =>
    visit(route, { token: OPERATOR_TOKEN, json, values, mayRefuse });
  await visit("POST /reports", { json: { kind: "feedback", text: "Lovely" } });
  await operator("POST /operator/reports/clear", { kind: "feedback" });
  await operator("POST /operator/players/search", { text: "Seeded 1" });
  await operator("PUT /operator/hidden", { players: [player], hidden: false });
  await operator("DELETE /operator/players/{id}/name", undefined, { id: player });

  const { next } = await operator("POST /operator/backup", {});
  const { pages } = await operator("POST /operator/backup", { cursor: next });
  await operator("DELETE /operator/backup/{snapshot}", undefined, { snapshot: next.snapshot.name });
  const backup = crypto.randomUUID();
  await operator("PUT /operator/restore", { backup, versions: {} }, {}, true);
  await operator("POST /operator/restore/pages", { backup, pages }, {}, true);
  await operator("POST /operator/restore/finish", { backup }, {}, true);
}

/**
 * `visit(route, { token, json, values, mayRefuse })` sends one request and gives its answer. Reads
 * are made by a `regular`, who has friends and a mini-league, and has played on a day that has closed.
 */
export async function tour(send, regular) {
  const visited = new Set();
  const visit = (route, options = {}) => {
    visited.add(route);
    return send(route, options);
  };
  const today = { game: "decks", day: DAY, week: DAY, month: DAY.slice(0, 7), word: "EXPLICIT" };
  const guest = await play(visit, today);
  await meetPeople(visit, guest, regular, today);
  await signIn(visit, guest);

  const values = {
    ...today,
    league: regular.league,
    division: "pro",
    id: guest.share,
    code: guest.code,
  };
  for (const route of EVERY_STOP.filter((stop) => /^(GET|PAGE|RIG)/.test(stop))) {
    if (visited.has(route)) continue;
    const token = ROUTES[route]?.caller === "operator" ? OPERATOR_TOKEN : regular.token;
    const watched = route.endsWith("{player}") && { day: regular.closedDay, player: regular.id };
    // The regular has no division, so no game of theirs is on a division's board.
    const mayRefuse = route.endsWith("{division}/{player}");
    const whom = route.includes("/operator/") && { id: guest.player };
    await visit(route, { token, values: { ...values, ...watched, ...whom }, mayRefuse });
  }

  await operate(visit, guest);
  const { token, player } = await visit("POST /players");
  await visit("POST /guests", { json: { player: player.id }, mayRefuse: true });
  await visit("DELETE /sessions", { token });
  await guest.own("DELETE /me");
}
