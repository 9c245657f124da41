/** The queue of what the browser owes the server, against a Worker that misbehaves on demand. */
import { beforeEach, expect, test, vi } from "vitest";
import released1 from "../../../../../tests/upgrades/0.1.0/browser.json" with { type: "json" };
import released2 from "../../../../../tests/upgrades/0.2.0/browser.json" with { type: "json" };
import { newBrowser, openTab, problem, profileOf, serve } from "../../../test/fake-browser.ts";

const TODAY = { game: "decks", day: "2090-03-14" };
const OTHER = { game: "cardwords", day: "2090-03-14" };

const open = () =>
  openTab(
    () => import("./outbox.ts"),
    () => import("../../shared/storage/change-player.ts"),
    () => import("../../shared/storage/current-player.ts"),
    () => import("../../shared/storage/play-events.ts"),
  );

const offline = () => {
  throw new Error("Offline");
};

/** What the Worker has taken, such as "begun a" or "attempts a", and what it does in place of that. */
let [tab, taken, mishaps] = [];

beforeEach(async () => {
  newBrowser({ profile: profileOf("Ann") });
  [taken, mishaps] = [[], {}];
  let session = { player: null };
  serve((request) => {
    if (request === "GET /me") return session;
    const name = request.split("/").slice(-2).join(" ");
    const mishap = mishaps[name] ?? mishaps.all;
    if (mishap) return mishap();
    taken.push(request === "POST /players" ? "guest" : name);
    if (request === "POST /players") session = profileOf("Guest");
    if (request === "POST /players") return { player: session.player, token: "token" };
    const receipt = { id: name.split(" ")[1], score: 57, best: 57, ranked: true, streak: 4 };
    if (name.startsWith("attempts")) return { ...receipt, attempts: 1, firstTry: true };
  });
  tab = await open();
});

function begin(on, id) {
  tab.queueBegun(on, id);
  return tab.deliver();
}

function finish(id, on = TODAY) {
  tab.queueAttempt({ ...on, id, moves: [], score: 57 });
  return tab.deliver();
}

const statuses = () => tab.playEvents.latest().map(({ status }) => status);

function recover() {
  mishaps = {};
  return vi.advanceTimersByTimeAsync(60_000);
}

test("a first try is announced once as it begins, and later games are not", async () => {
  for (const id of ["a", "a"]) await begin(TODAY, id);
  await finish("a");
  await begin(TODAY, "b");
  await finish("b");
  expect(taken).toEqual(["begun a", "attempts a", "attempts b"]);
});

test("a game left offline goes ahead of a later attempt, even from the next visit", async () => {
  mishaps.all = offline;
  await begin(TODAY, "left");
  await finish("b");
  vi.clearAllTimers();
  mishaps = {};
  await (await open()).deliver();
  expect(taken).toEqual(["begun left", "attempts b"]);
});

test("a begun game waits for a player, and an attempt makes one", async () => {
  newBrowser();
  tab = await open();
  await begin(TODAY, "a");
  expect(taken).toEqual([]);
  await finish("a");
  expect(taken).toEqual(["guest", "begun a", "attempts a"]);
});

test("one lost request lets no later attempt on its deal overtake it, and holds up no other deal", async () => {
  mishaps["attempts a"] = offline;
  await finish("a");
  await Promise.all([finish("b"), finish("c", OTHER)]);
  expect(taken).toEqual(["begun a", "begun c", "attempts c"]);
  await recover();
  expect(taken.slice(3)).toEqual(["attempts a", "attempts b"]);
});

test("an attempt that the server keeps failing on holds up no other, and stays the first try", async () => {
  mishaps["attempts a"] = () => problem(500, "internal");
  await finish("a");
  await finish("b");
  await recover();
  expect(taken).toEqual(["begun a", "attempts b", "attempts a"]);
});

test("only its own attempt overtakes a beginning that cannot be sent", async () => {
  mishaps["begun left"] = () => problem(500, "internal");
  mishaps["begun c"] = mishaps["begun left"];
  await begin(TODAY, "left");
  await finish("b");
  await finish("c", OTHER);
  await recover();
  expect(taken).toEqual(["attempts c", "begun left", "attempts b"]);
});

test.each([
  ["a hotel's sign-in page", () => Response.json({ welcome: "Hotel Wi-Fi" })],
  ["a 503", () => problem(503, "unavailable", { "Retry-After": "1" })],
  ["a rate limit", () => problem(429, "rate-limited", { "Retry-After": "30" })],
  ["another player's cookie", () => problem(409, "wrong-player")],
])("%s is no acknowledgement", async (_, mishap) => {
  mishaps["attempts a"] = mishap;
  await finish("a");
  expect(statuses()).toEqual(["sent", "waiting"]);
  await recover();
  expect(statuses()).toEqual(["sent", "ranked"]);
});

test("a refused attempt keeps its reason, and is not sent again", async () => {
  mishaps["attempts a"] = () => problem(429, "attempt-limit");
  await finish("a");
  await recover();
  expect(tab.playEvents.latest().at(-1)).toMatchObject({
    status: "refused",
    reason: "attempt-limit",
  });
  expect(taken).toEqual(["begun a"]);
});

test("a receipt updates the player's streak and day, with no further request", async () => {
  await finish("a");
  expect(tab.currentPlayer.latest()).toMatchObject({
    streaks: { decks: 4 },
    today: { decks: { attempts: 1, best: 57, firstTryId: "a" } },
  });
});

test("old answers are forgotten, and a waiting attempt never is", async () => {
  mishaps["attempts stuck"] = () => problem(500, "internal");
  await finish("stuck");
  for (let id = 0; id < 110; id++) await finish(String(id));
  expect(statuses()).toEqual(["waiting", ...Array(100).fill("ranked")]);
});

test("with storage full, an attempt is still sent", async () => {
  newBrowser({ profile: profileOf("Ann") }, () => true);
  tab = await open();
  await finish("a");
  expect(statuses()).toEqual(["sent", "ranked"]);
});

const storedBy = ({ origins: [{ localStorage }] }) =>
  Object.fromEntries(localStorage.map(({ name, value }) => [name.slice(11), value]));

test.each([
  ["0.1.0", storedBy(released1)],
  ["0.2.0", storedBy(released2)],
])(
  "the attempts that release %s kept are all there, and the unsent ones go once",
  async (_, old) => {
    const attempts = JSON.parse(old.attempts);
    const unsent = [
      ...JSON.parse(old["begun.0"] ?? "[]").map(({ id }) => `begun ${id}`),
      ...attempts.flatMap(({ id, status }) => (status === "waiting" ? `attempts ${id}` : [])),
    ];
    newBrowser(old);
    for (const _visit of [1, 2]) {
      tab = await open();
      await tab.deliver();
    }
    expect(unsent).not.toEqual([]);
    expect(taken).toEqual(unsent);
    expect(tab.playEvents.latest().filter(({ type }) => type === "finished")).toMatchObject(
      attempts.map(({ id, moves }) => ({ id, moves, status: "ranked" })),
    );
  },
);

test.each([
  ["before", [], ["begun left", "attempts a"]],
  ["after", ["a"], ["begun a", "attempts a"]],
])("a game that release 0.2.0 left %s an attempt keeps its place", async (_, after, order) => {
  newBrowser({
    profile: profileOf("Ann"),
    attempts: [{ ...TODAY, id: "a", moves: [], score: 57, status: "waiting" }],
    "begun.0": [{ ...TODAY, id: "left", after, sent: false }],
  });
  await (await open()).deliver();
  expect(taken).toEqual(order);
});

test("an earlier release's attempts stay where they are until they can be saved anew", async () => {
  const storage = newBrowser(storedBy(released2), (key) => key.includes("events"));
  mishaps.all = offline;
  await (await open()).deliver();
  expect(storage["wordhand.1.attempts"]).toContain("waiting");
});
