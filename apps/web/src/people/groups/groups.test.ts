import { expect, test, vi } from "vitest";
import { newBrowser, openTab, problem, profileOf, serve } from "../../../test/fake-browser.ts";
import { crownsText, playText, weekText } from "./group-text.ts";

test("a week's place says how far ahead or behind, once there is a race", () => {
  expect(weekText({ rank: 3, total: 68, lead: -73 })).toBe("3rd this week, 73 behind");
  expect(weekText({ rank: 1, total: 1500, lead: 1200 })).toBe("1st this week, 1,200 ahead");
  expect(weekText({ rank: 1, total: 68, lead: 0 })).toBe("joint 1st this week");
  expect(weekText({ rank: 1, total: 0, lead: 0 })).toBeUndefined();
  expect(weekText({ rank: 1, total: 68, lead: null })).toBeUndefined();
});

test("a member who played and has no score is said to have no first try", () => {
  expect(playText({ score: null, attempts: 1 })).toBe("no first try");
  expect(playText({ score: 57, attempts: 2, firstTry: false })).toBe("2 attempts");
});

test("a goal that was met is said to be, though the league has grown since", () => {
  expect(crownsText({ won: 5, goal: 9, met: false }, true)).toMatch(/^5 of 9 crowns this week/);
  expect(crownsText({ won: 6, goal: 9, met: true }, true)).toMatch(/^Goal met! 6 crowns/);
});

/** Opens Home for Ann, whose answers come from `answer`. Gives its query and a count of requests. */
async function openHome(answer) {
  newBrowser({ profile: profileOf("ann") });
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("removeEventListener", () => {});
  let asked = 0;
  serve(() => {
    asked++;
    const more = answer();
    return more instanceof Response ? more : profileOf("ann", { hasInvite: false, ...more });
  });
  const tab = await openTab(
    () => import("solid-js"),
    () => import("./queries.ts"),
  );
  const open = () => tab.createRoot(() => tab.createHomeQuery());
  const home = open();
  await vi.advanceTimersByTimeAsync(100);
  return { home, open, asked: () => asked };
}

const FRIENDS = [{ league: null, players: 2 }];

test("Home is asked for once by a player who has no people and has invited nobody", async () => {
  const { asked } = await openHome(() => ({ groups: [] }));
  await vi.advanceTimersByTimeAsync(600_000);
  expect(asked()).toBe(1);
});

test("a first friend appears on a Home that is left open", async () => {
  let groups = [];
  const { home } = await openHome(() => ({ groups, hasInvite: true }));
  groups = FRIENDS;
  await vi.advanceTimersByTimeAsync(30_000);
  expect(home.data().groups).toEqual(FRIENDS);
});

test("a second screen shows Home's answer at once, and does not ask again", async () => {
  const { open, asked } = await openHome(() => ({ groups: FRIENDS }));
  expect(open().data().groups).toEqual(FRIENDS);
  await vi.advanceTimersByTimeAsync(100);
  expect(asked()).toBe(1);
});

test.each([
  ["they are out of reach", () => ({ groups: null })],
  ["the server is down", () => problem(503, "unavailable")],
])("Home keeps the groups that it has while %s", async (_, failing) => {
  let answer = () => ({ groups: FRIENDS });
  const { home, asked } = await openHome(() => answer());
  answer = failing;
  await vi.advanceTimersByTimeAsync(30_000);
  expect(asked()).toBeGreaterThan(1);
  expect(home.data().groups).toEqual(FRIENDS);
});

test("Home stops showing what the server says has gone", async () => {
  let answer = () => ({ groups: FRIENDS });
  const { home } = await openHome(() => answer());
  answer = () => problem(404, "not-found");
  await vi.advanceTimersByTimeAsync(30_000);
  expect(home.data()).toBeUndefined();
});
