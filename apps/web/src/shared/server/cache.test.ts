import { afterEach, expect, test, vi } from "vitest";
import { FOR_GOOD, fetchCached, keepAnswer, lastAnswer, noteWrite } from "./cache.ts";

afterEach(() => vi.useRealTimers());

test("screens that want one thing share one request, until its stamp changes, it is old or there is a write", async () => {
  vi.useFakeTimers();
  let asked = 0;
  const ask = (stamp) => fetchCached("shared", async () => ++asked, { freshMs: 1000, stamp });
  expect(await Promise.all([ask("a"), ask("a")])).toEqual([1, 1]);
  expect(await ask("b")).toBe(2);
  vi.advanceTimersByTime(1000);
  expect(await ask("b")).toBe(3);
  noteWrite();
  expect(await ask("b")).toBe(4);
});

test("a failure is asked for again, and the last answer outlives it", async () => {
  keepAnswer("failing", "old");
  const fail = () => Promise.reject(new Error("offline"));
  await expect(fetchCached("failing", fail, { freshMs: 0 })).rejects.toThrow("offline");
  expect(lastAnswer("failing")).toBe("old");
  expect(await fetchCached("failing", async () => "new", FOR_GOOD)).toBe("new");
});

test("a slow answer does not replace a newer one", async () => {
  const slow = Promise.withResolvers();
  const first = fetchCached("racing", () => slow.promise, { freshMs: 0 });
  await fetchCached("racing", async () => "newer", { freshMs: 0 });
  slow.resolve("older");
  await first;
  expect(lastAnswer("racing")).toBe("newer");
});
