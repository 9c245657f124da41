import { expect, test } from "vitest";
import { newBrowser, openTab, profileOf } from "../../../test/fake-browser.ts";

const ON = { game: "decks", day: "2090-03-14" };
const begun = (id) => ({ type: "begun", ...ON, id, status: "sent" });
const finished = (id, more) => ({ type: "finished", ...ON, id, moves: [], score: 57, ...more });

/** A tab that has some events, and has been told the server's summary of the day. */
async function deviceWith(events, summary = undefined) {
  const today = { decks: { day: ON.day, attempts: 0, firstTryId: null, ...summary } };
  newBrowser({ profile: profileOf("Ann", { today }), "events.0": events });
  const tab = await openTab(
    () => import("./first-try.ts"),
    () => import("./own-attempts.ts"),
  );
  const list = () => events.filter(({ type }) => type === "finished");
  return { ...tab, history: { list, firstTryId: () => tab.firstTryOn(ON) } };
}

test.each([
  ["nothing has been played", [], undefined, "costs nothing"],
  ["it has passed its opening", [begun("this")], undefined, "no score on"],
  ["another was begun here", [begun("left")], undefined, undefined],
  ["another was begun on another device", [begun("this")], { firstTryId: "phone" }, undefined],
  ["another waits to be sent", [finished("a", { status: "waiting" })], undefined, undefined],
])("what giving up a game costs when %s", async (_, events, summary, cost) => {
  const { giveUpCost, isFirstTry, history } = await deviceWith(events, summary);
  expect(isFirstTry(ON, "this", history)).toBe(cost !== undefined);
  expect(giveUpCost(ON, "this", history)).toEqual(cost && expect.stringContaining(cost));
});

test("the server's word on an attempt stands, and a closed day has no first try to come", async () => {
  const events = [begun("a"), finished("a", { status: "ranked", firstTry: false })];
  const { isFirstTry, history } = await deviceWith(events);
  expect(isFirstTry(ON, "a", history)).toBe(false);
  const untouched = { list: () => [], firstTryId: () => undefined };
  expect(isFirstTry({ ...ON, day: "2090-03-12" }, "new", untouched)).toBe(false);
});

test("the server is asked for today's attempts only if it has more than this device", async () => {
  const events = [finished("a", { status: "ranked" }), finished("b", { status: "ranked" })];
  expect((await deviceWith(events, { attempts: 2 })).mayBePlayedElsewhere(ON)).toBe(false);
  expect((await deviceWith(events, { attempts: 3 })).mayBePlayedElsewhere(ON)).toBe(true);
});

test("of attempts that tie, only the earliest ranked one is the best", async () => {
  const { bestAttempt } = await deviceWith([]);
  const tied = ["waiting", "ranked", "ranked"].map((status, id) => finished(id, { status }));
  expect(bestAttempt(tied).id).toBe(1);
});
