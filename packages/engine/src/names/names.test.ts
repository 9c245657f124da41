import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readName } from "./index.ts";
import { tidyName } from "./tidy.ts";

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
  ...["Dick", "Dickerson", "Anushka", "Harshit", "Analisa", "Siriporn", "Fukumoto", "Blue Tit"],
  ...["Poornima", "Гліб", "Kike García", "Ana L", "Ana1", "Team 455", "W_G", "Sam's hits", "J.Li"],
  ...["Wordhand Wizards", "Staff", "Hidden Gems", "ශ්\u200dරියානි", "Jo ❤️‍🔥", "Year 1️⃣"],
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
  ...["Paki!", "Nazi!", "heilhitler", "c*nt", "nig ger", "pa.ki", "n\u0430zi", "raghead", "spic"],
  ...["n\u200dazi", "n4z1", "Big Dick", "Kike", "Harshit is shit"],
])("%s is refused, and told that it looks rude", (name) => {
  expect(readName(name).fault).toMatch(/rude or hurtful word.*choose another/);
});

test.each([
  ["", /at least one letter/],
  ["\u3164 !", /at least one letter/],
  ["x".repeat(31), /up to 30/],
  ["\u2800\u200d\u{13441}", /at least one letter/],
  ["\u0640\u02d1", /at least one letter/],
  ["cheap.com", /web address/],
  ["cheap\u200d.\u200dcom", /web address/],
  ["ｃｈｅａｐ。ｃｏｍ", /web address/],
  ["cheap dot com", /web address/],
  ["cheap.xyz", /web address/],
  ["t.me/cheap", /web address/],
  ["Deleted player", /mistaken for/],
  ["D\u0435leted_Pl4yer 2", /mistaken for/],
  ["[deleted]", /mistaken for/],
  ["A Wordhand player", /mistaken for/],
  ["Wordhand Support", /mistaken for/],
  ["4dmin", /mistaken for/],
  ["You", /own row/],
  ["(Y0U)", /own row/],
])("%j is refused with its reason", (name, reason) => {
  expect(readName(name).fault).toMatch(reason);
});

test("a name is put on one line, composed, and cannot turn the text around it", () => {
  expect(readName("  Zoe\u0308\n\t\u202eB ")).toEqual({ name: "Zoë B" });
});

test.each([
  ["a pile of accents", `x${"\u0336".repeat(9)}`, `x${"\u0336".repeat(4)}`],
  ["a pile held by joiners", `x${"\u0336\u200d".repeat(187)}`, `x${"\u0336".repeat(4)}`],
  ["joiners that join nothing", "\u200dAn\u200c\ufe0fn\u200d", "Ann"],
  ["blanks that are not spaces", "\u2800Ann\u2800\u2800Lee\u3164", "Ann Lee"],
])("a name is rid of %s", (_, typed, name) => {
  expect(readName(typed)).toEqual({ name });
});

test("no script or joiner holds more than four marks together", async () => {
  const unit = fc.constantFrom(..."ex بक❤\u0301\u0336\u0651\u094d\u200c\u200d\u200b\ufe0f\u2800");
  const tidied = fc.property(fc.string({ unit, maxLength: 60, size: "max" }), (typed) => {
    expect(tidyName(typed).replace(/\p{Cf}/gu, "")).not.toMatch(/\p{Mn}{5}/u);
  });
  await fc.assert(tidied, { seed: 12, numRuns: 2000 });
});

/** A sample file has a line for each kind: "Kind: one, two, three". */
function measure(sample) {
  const text = readFileSync(new URL(`samples/${sample}.txt`, import.meta.url), "utf8");
  const names = [...text.matchAll(/^[^#\n].*?: (.*)$/gm)].flatMap(([, line]) => line.split(", "));
  return { names: names.length, refused: names.filter((name) => readName(name).fault).length };
}

test.each(["real-tuning", "real-held-out"])(
  "fewer than one in 100 names in %s are refused",
  (sample) => {
    const { names, refused } = measure(sample);
    expect(refused / names).toBeLessThan(0.01);
  },
);

test.each([
  ["abuse-tuning", 0.97],
  ["abuse-held-out", 0.9],
])("of the abuse in %s, a share of at least %d is refused", (sample, share) => {
  const { names, refused } = measure(sample);
  expect(refused / names).toBeGreaterThanOrEqual(share);
});
