import { newestVersion } from "@wordhand/dictionary";
import { expect, test } from "vitest";
import { newBrowser, openTab, serve } from "../../../test/fake-browser.ts";

const dealingVersion = async () =>
  (await openTab(() => import("./dealing-version.ts"))).dealingVersion();

test("practice follows the server's spelling, and keeps it without waiting when the server is silent", async () => {
  newBrowser();
  serve(() => ({ spelling: "both" }));
  expect(await dealingVersion()).toBe(newestVersion("both"));
  serve(() => new Promise(() => {}));
  expect(await dealingVersion()).toBe(newestVersion("both"));
});

test("a browser that has never reached the server practises in British spelling", async () => {
  newBrowser();
  serve(() => Promise.reject(new Error("Offline")));
  expect(await dealingVersion()).toBe(newestVersion("british"));
});
