import { expect, test } from "vitest";
import { readName } from "./index.ts";

test.each([
  ...[
    "Scunthorpe",
    "Penistone",
    "Penistone Pete",
    "ScunthorpeUnited",
    "Cockermouth 5",
    "Essex Girl",
  ],
  ...["Dickens", "Hancock", "Assassin", "Classic Grapes", "Montenegro", "Pakistan", "Raccoon"],
  ...["Yamashita", "Mo Ng", "Jo Ann", "J. R. R.", "Siobhán O’Neill", "Zoë 🎉", "Matthias"],
  ...["李小龍", "محمد", "Дарья", "प्रिया", "علی\u200cرضا", "x".repeat(30), `A${"👩‍🚀".repeat(29)}`],
])("%s is a name", (name) => {
  expect(readName(name)).toEqual({ name });
});

test.each([
  ...[
    "fuck",
    "FuCk off",
    "sh1t",
    "ｆｕｃｋ",
    "f.u.c.k",
    "f u c k",
    "fu\u200bck",
    "fück",
    "Scunthorpe cunt",
  ],
  ...["wanker", "bellend", "Bell End", "BigTosser", "t0sser", "tossers99", "Paki", "knobhead"],
])("%s is filtered", (name) => {
  expect(readName(name).fault).toMatch(/choose another/);
});

test.each([
  ["", /at least one letter/],
  ["\u3164 !", /at least one letter/],
  ["x".repeat(31), /up to 30/],
  [`a${"\u0336".repeat(9)}`, /accents/],
  ["cheap.com", /web address/],
])("%j is refused with its reason", (name, reason) => {
  expect(readName(name).fault).toMatch(reason);
});

test("a name is put on one line, composed, and cannot turn the text around it", () => {
  expect(readName("  Zoe\u0308\n\t\u202eB ")).toEqual({ name: "Zoë B" });
});
