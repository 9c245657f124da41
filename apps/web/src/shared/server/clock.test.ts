import { expect, test, vi } from "vitest";
import { newBrowser, openTab } from "../../../test/fake-browser.ts";

const open = () =>
  openTab(
    () => import("./clock.ts"),
    () => import("solid-js"),
  );

test.each(["2090-03-13T23:59:00.000Z", "2090-03-15T00:01:00.000Z"])(
  "a device with a wrong clock goes by the server's, which says %s, and remembers it offline",
  async (time) => {
    newBrowser();
    const tab = await open();
    tab.noteServerTime(Date.parse(time));
    tab.flush();
    expect(tab.today()).toBe(time.slice(0, 10));
    vi.advanceTimersByTime(5000);
    expect((await open()).now()).toBe(Date.parse(time) + 5000);
  },
);

test("a moment's network delay does not move the clock", async () => {
  newBrowser();
  const tab = await open();
  tab.noteServerTime(Date.now() - 1500);
  tab.flush();
  expect(tab.now()).toBe(Date.now());
});
