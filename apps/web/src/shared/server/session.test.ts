/** Who is playing, and whose games are whose, as the player changes. */
import { beforeEach, expect, test } from "vitest";
import {
  accountOf,
  newBrowser,
  openTab,
  problem,
  profileOf,
  serve,
} from "../../../test/fake-browser.ts";

const STRANGER = { player: null };

const open = () =>
  openTab(
    () => import("./session.ts"),
    () => import("./api.ts"),
    () => import("../storage/change-player.ts"),
    () => import("../storage/current-player.ts"),
    () => import("../storage/play-events.ts"),
  );

let [storage, tab, session] = [];
beforeEach(async () => {
  [storage, session] = [newBrowser(), STRANGER];
  serve((request) => {
    if (request === "GET /me") return session;
    session = STRANGER;
  });
  tab = await open();
});

const play = (id, status = "waiting") =>
  tab.playEvents.update((all) => [
    ...all,
    { type: "begun", game: id, day: "2090-03-14", id, status },
  ]);
const games = (where = tab) => where.playEvents.latest().map(({ id }) => id);
const notice = () => JSON.parse(storage["wordhand.1.signed-out"] ?? "null");

function signIn(profile, handover) {
  session = profile;
  return tab.startSession({ player: profile.player, token: "token" }, handover);
}

function hear(answer) {
  session = answer;
  return tab.refreshProfile();
}

test("each player finds their own games, and a new tab the same player", async () => {
  play("tom's");
  await signIn(profileOf("Tom"), "bring");
  await signIn(accountOf("Mum"), "keep");
  expect(games()).toEqual([]);
  play("mum's");
  await tab.endSession("DELETE /sessions/current");
  expect([games(), notice()]).toEqual([[], null]);
  await hear(profileOf("Tom"));
  expect(games()).toEqual(["tom's"]);
  await signIn(accountOf("Mum"), "keep");
  const other = await open();
  expect([other.currentPlayer.latest(), games(other)]).toEqual([accountOf("Mum"), ["mum's"]]);
});

test("a guest who is merged brings what is unsent, and leaves nothing behind", async () => {
  await signIn(accountOf("Mum"), "keep");
  play("own");
  await signIn(profileOf("Guest"), "keep");
  play("sent", "sent");
  play("unsent");
  await signIn(accountOf("Mum"), "bring");
  expect(games()).toEqual(["own", "unsent"]);
  expect(JSON.stringify(storage)).not.toContain('\\"sent');
});

test("an account that is signed out elsewhere is told, and its games wait for it", async () => {
  await hear(accountOf("Mum"));
  play("unsent");
  await hear(STRANGER);
  expect([games(), notice()]).toEqual([[], { name: "Mum", isDeleted: false }]);
  await hear(accountOf("Mum"));
  expect(games()).toEqual(["unsent"]);
});

test("a guest whose cookie has gone leaves their unsent games to the next", async () => {
  await hear(profileOf("Lost"));
  play("unsent");
  await hear(STRANGER);
  await signIn(profileOf("Next"), "bring");
  expect(games()).toEqual(["unsent"]);
});

test.each([
  ["an account", accountOf("Gone"), STRANGER],
  ["a guest", profileOf("Gone"), STRANGER],
  ["an account, with a guest kept apart,", accountOf("Gone"), profileOf("Kept")],
])("%s deleted elsewhere is said to be, and its games go", async (_, gone, next) => {
  await hear(gone);
  play("private");
  await hear({ ...next, deleted: "Gone" });
  expect([games(), notice()]).toEqual([[], { name: "Gone", isDeleted: true }]);
  expect(JSON.stringify(storage)).not.toContain("private");
});

test("a deletion whose answer is lost still clears the device", async () => {
  await hear(accountOf("Gone"));
  play("private");
  serve((request) => {
    if (request === "DELETE /me") throw new Error("Lost");
    return { player: null, deleted: "Gone" };
  });
  await expect(tab.endSession("DELETE /me")).rejects.toThrow("cannot be reached");
  expect(JSON.stringify(storage)).not.toContain("private");
  expect(notice().isDeleted).toBe(true);
});

test("a refused deletion erases nobody", async () => {
  await hear(accountOf("Mum"));
  play("mum's");
  serve((request) => (request === "GET /me" ? accountOf("Dad") : problem(409, "wrong-player")));
  await expect(tab.endSession("DELETE /me")).rejects.toThrow();
  expect(tab.latestPlayerId()).toBe("Dad");
  expect(JSON.stringify(storage)).toContain("mum's");
});

test("a slow answer does not undo a sign-in in another tab", async () => {
  const slow = Promise.withResolvers();
  const answers = [slow.promise];
  serve(() => answers.shift() ?? session);
  const asking = (await open()).refreshProfile();
  await signIn(accountOf("Mum"), "keep");
  slow.resolve(STRANGER);
  await asking;
  expect([tab.latestPlayerId(), notice()]).toEqual(["Mum", null]);
});

test("two tabs, and two needs in one tab, make one guest", async () => {
  let made = 0;
  serve((request) => {
    if (request === "GET /me") return session;
    session = profileOf(`Guest ${++made}`);
    return { player: session.player, token: "token" };
  });
  const other = await open();
  await Promise.all([tab.ensurePlayer(), tab.ensurePlayer(), other.ensurePlayer()]);
  expect([made, other.latestPlayerId()]).toEqual([1, "Guest 1"]);
});

test("a browser that refuses cookies plays by its token", async () => {
  serve((_, { Authorization }) => (Authorization ? profileOf("Guest") : STRANGER));
  await signIn(profileOf("Guest"), "bring");
  expect(tab.currentPlayer.latest()).toEqual(profileOf("Guest"));
});

test("the player that an earlier release kept is still the player, and an account", async () => {
  const profile = { player: { id: "Ada", name: "Ada" }, streaks: { decks: 6 }, isAccount: true };
  newBrowser({ profile });
  tab = await open();
  expect(tab.currentPlayer.latest()).toEqual(profile);
  expect(tab.isAccount(tab.currentPlayer.latest())).toBe(true);
});

test.each(['{"player":', "[null, 7]", '{"player":{"id":7}}'])("%s is nobody", async (profile) => {
  newBrowser({ profile });
  expect((await open()).currentPlayer.latest()).toBeNull();
});
