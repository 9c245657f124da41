import { expect, test } from "vitest";
import { toldApart } from "./namesakes.ts";

test.each([
  ["Ann,Sam", "Ann,Sam"],
  ["Sam,Ann,sam,Sam", "Sam,Ann,sam (2),Sam (3)"],
  ["Sam,Sam,Sam (2)", "Sam,Sam (3),Sam (2)"],
])("players called %s are shown as %s", (names, shown) => {
  const people = toldApart(names.split(",").map((name) => ({ name })));
  expect(people.map(({ name }) => name).join()).toBe(shown);
});
