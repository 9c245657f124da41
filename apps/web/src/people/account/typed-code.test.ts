import { expect, test } from "vitest";
import { readTypedCode } from "./typed-code.ts";

const DEVICE = "1001-7GQ2-ABCD-EFGH";
const RECOVERY = `${DEVICE}-JKMN-PQRS`;

test.each([
  ["device", DEVICE, DEVICE],
  ["device", DEVICE, " 1001 7gq2 abcd efgh "],
  ["device", DEVICE, `Here: https://example.com/device#${DEVICE}. Be quick`],
  ["device", DEVICE, "https://example.com/device#10017GQ2ABCDEFGH"],
  ["device", DEVICE.slice(0, -1), DEVICE.slice(0, -1)],
  ["recovery", RECOVERY, RECOVERY.toLowerCase().replaceAll("-", " – ")],
  [
    "recovery",
    RECOVERY,
    `Wordhand recovery code ${RECOVERY} Sign in at https://example.com/sign-in`,
  ],
  ["recovery", RECOVERY.slice(0, -1), RECOVERY.slice(0, -1)],
])("one field takes the %s code %s from %j", (kind, code, typed) => {
  expect(readTypedCode(typed)).toEqual({ kind, code: code.replaceAll("-", "") });
});
