import { expect, test } from "vitest";
import { readJson } from "./json.ts";

const read = (text) => readJson(Buffer.from(text));

test.each([{ NAME: "DJ MAX" }, { name: "Ann\u00a0Lee" }, { name: "```" }])(
  "a request's body is read as it was sent: %j",
  (body) => {
    expect(read(JSON.stringify(body))).toEqual(body);
  },
);

test("a byte-order mark and line ends make no difference to a request's body", () => {
  expect(read('\ufeff{\r\n"moves": []\r\n}\r\n')).toEqual({ moves: [] });
});

test("a code fence is forgiven only in a replay file", () => {
  expect(() => read("```json\n{}\n```")).toThrow(/not JSON/);
});
