import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUNDLE, startServer } from "@wordhand/cli/server";
import solved from "../vectors/perfect.json" with { type: "json" };
import runs from "../vectors/run-deals.json" with { type: "json" };
import { TARGETS } from "./games.ts";

export const LAUNCH_DAY = "2089-12-01";
export const OPERATOR_TOKEN = "an-operator-token-for-tests-only";

/** Each game's last deal with known scores, which is dealt on any day that a test leaves to chance. */
const SPARE_DEALS = Object.fromEntries(
  [...solved, { game: "run", deal: runs[0].deal }].map(({ game, deal, ...targets }) => [
    game,
    { deal, targets },
  ]),
);

/** Copies the built Worker into a folder, behind one of the test entries that wrap it. */
export function wrapped(entry, root) {
  cpSync(BUNDLE.root, root, { recursive: true });
  cpSync(new URL(entry, import.meta.url), join(root, "entry.js"));
  return { root, main: "entry.js" };
}

/** Serves the built game as `wordhand serve` does, inside `shifted-entry.js`. */
export async function startGame({
  time = `${LAUNCH_DAY}T12:00Z`,
  data = undefined,
  settings = {},
} = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wordhand-"));
  const bundle = wrapped("shifted-entry.js", join(folder, "bundle"));
  const variables = {
    CLOCK_SHIFT: String(Date.parse(time) - Date.now()),
    SPARE_DEALS: JSON.stringify(SPARE_DEALS),
    WORDHAND_OPERATOR_TOKEN: OPERATOR_TOKEN,
    // One server meets every test's players, all from one address.
    WORDHAND_RATE_LIMITS: "off",
    ...settings,
  };
  const folders = { data: data ?? join(folder, "data"), backups: join(folder, "backups") };
  const server = await startServer({ host: "127.0.0.1", port: 0, ...folders, variables }, bundle);

  async function api(method, path, { token, json } = {}) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const body = json && JSON.stringify(json);
    const response = await fetch(`${server.url}/api${path}`, { method, headers, body });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  }

  return {
    url: server.url,
    runJobs: server.runJobs,
    api: (method, path, options) => api(method, `/v1${path}`, options),
    setClock: (time) => api("POST", "/rig", { json: { time: new Date(time).getTime() } }),
    /** Fixes a day's cards, or with `null` has the server draw and solve its own. */
    deal(day, deal, game = "decks", dictionary = undefined) {
      const cards = deal && { deal, targets: TARGETS[game], dictionary };
      return api("POST", "/rig", { json: { on: { game, day }, cards } });
    },
    /** Sign-ups go to a new shard, once the Worker's list of them is five minutes old. */
    closeShards: () => api("POST", "/rig", { json: { closeShards: true } }),
    /** Plays a game through the API, as a new guest. */
    async playAsGuest(day, moves, game = "decks") {
      const guest = await api("POST", "/v1/players");
      const attempt = `/daily/${game}/${day}/attempts/${crypto.randomUUID()}`;
      await api("PUT", `/v1${attempt}`, { token: guest.token, json: { moves } });
      return { ...guest, attempt };
    },
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
