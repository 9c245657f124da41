import { DurableObject } from "cloudflare:workers";
import { expect, test } from "vitest";
import * as exported from "../src/index.ts";

const classes = Object.entries(exported).filter(([name]) => name !== "default");

test.each(classes)("%s is one flat class", (_, object) => {
  expect(Object.getPrototypeOf(object)).toBe(DurableObject);
});
