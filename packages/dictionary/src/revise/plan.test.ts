import { expect, test } from "vitest";
import { writtenChange } from "../lists.ts";
import { plan } from "./plan.ts";

const lists = {
  words: new Set(["CAT", "OVA"]),
  everyday: new Set(["CAT"]),
  american: new Set(["COLOR"]),
  masked: new Set(),
};
const planned = (line) => plan(line.split(" "), lists, new Set(["SLUR"]), new Set(["COLOR"]));

test.each([
  ["--add dog,Café dog", ["words +dog", "words +cafe"]],
  ["--add=color", ["words +color", "american -color"]],
  ["--remove cat ova", ["words -cat", "everyday -cat", "words -ova"]],
  ["--remove color", ["words -color"]],
  ["--mask color", ["masked +color"]],
  ["--unfamiliar cat", ["everyday -cat"]],
  ["--unfamiliar cat --remove cat", ["words -cat", "everyday -cat"]],
  ["--everyday dog --add dog --mask ova", ["words +dog", "everyday +dog", "masked +ova"]],
])("%s keeps the lists in step", (line, changes) => {
  const { faults, changes: made } = planned(line);
  expect({ faults, changes: made.map(writtenChange) }).toEqual({ faults: [], changes });
});

test.each([
  ["--add", "Name at least one word."],
  ["dog", 'Put --add or --remove before "dog".'],
  ["--ad", 'There is no option "--ad".'],
  ["--add don't", `"don't" is not 2 to 9 letters of A–Z.`],
  ["--add dictionary", '"dictionary" is not 2 to 9 letters of A–Z.'],
  ["--add cat", "CAT is already in the words list."],
  ["--add slur", "SLUR is on the list of slurs."],
  ["--remove dog", "DOG is not in the dictionary."],
  ["--unfamiliar ova", "OVA is not in the everyday list."],
  ["--add dog --remove dog", "DOG cannot be both added and removed."],
  ["--remove ova --everyday ova", "OVA must be a word to go in the everyday list."],
])("%s is refused", (line, fault) => {
  expect(planned(line).faults).toEqual([fault]);
});
