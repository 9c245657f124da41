import { expect, test } from "vitest";
import { tidyLink } from "./links.ts";

const LINKS = [
  "/s/1001aB3dE5gH7jK9",
  "/practice/decks/suciixatofvpler-ojlwgeokibpd-uttersaqongt",
  "/play/cardwords/2026-12-25",
  "/play/decks/2026-12-25?against=1001aB3dE5gH7jK9",
  "/league/1001aB3dE5gH7jK9mN1pQ3sT5vW7",
  "/friend/1001aB3dE5gH7jK9",
  "/device#1001-7GQ2-M4XZ-8KDA",
  "/r/KXMTB",
  "/",
];

const STUCK = [
  ...["", "/", ".", ",", ")", ").", "/)", "]", "!", "?", "?!", ";", ":", "*", "_", "~", "-", "#"],
  ...["'s", "%22", "%3E", "%20", "%20Can%20you", "%0A", ".Have", "%", "%E2%80%8B", "…", "。", "🎉"],
];

test.each(LINKS)("%s survives whatever is stuck to its end", (link) => {
  for (const stuck of STUCK) expect(tidyLink(link + stuck), stuck).toBe(link);
});

test("a query is kept, also behind what was stuck to the path", () => {
  expect(tidyLink("/s/1001aB.?fbclid=Iw_A&a=b")).toBe("/s/1001aB?fbclid=Iw_A&a=b");
  expect(tidyLink("/sign-in?next=/league/1001aB")).toBe("/sign-in?next=/league/1001aB");
  expect(tidyLink("/sign-in?next=%2Fleague%2f1001aB.")).toBe("/sign-in?next=/league/1001aB");
});
