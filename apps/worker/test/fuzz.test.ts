import { seededRandom } from "@wordhand/engine";
import { expect, test } from "vitest";
import { dealKnownCards, REPLAY, signUp } from "./play.ts";
import { api, TODAY } from "./world.ts";

const RUNS = 300;
const ODD_VALUES = [
  ...[
    "null",
    "true",
    "-1",
    "-0",
    "0.5",
    "1e999",
    "120001",
    "[]",
    "{}",
    "[null]",
    '{"__proto__":1}',
  ],
  ...['""', '"Q"', '"round"', '"market"', '"constructor"', '"\\ud800"', '"0000-01-01"', '"FIX"'],
  `"${"A".repeat(9000)}"`,
  "[".repeat(7000) + "]".repeat(7000),
];

/** A legal game with one thing wrong: a value replaced, a stretch cut or doubled, or a byte changed. */
function damaged(random) {
  const below = (limit) => Math.floor(random() * limit);
  const text = JSON.stringify({ ...REPLAY, day: TODAY });
  const kind = below(5);
  if (kind === 0) return text.slice(0, below(text.length)) + text.slice(below(text.length));
  if (kind === 1) return new TextEncoder().encode(text).with(below(text.length), below(256));
  const values = [...text.matchAll(kind === 2 ? /\[[^[\]]*\]|\{[^{}]*\}/g : /"[^"]*"|\d+/g)];
  const { index, 0: value } = values[below(values.length)];
  const odd = ODD_VALUES[below(ODD_VALUES.length)];
  return text.slice(0, index) + odd + text.slice(index + value.length);
}

test.each([
  ["POST", () => "/verify", [200, 400, 422]],
  ["PUT", () => `/daily/decks/${TODAY}/attempts/${crypto.randomUUID()}`, [201, 400, 422]],
])("%s of a damaged game is judged or refused, never a fault", async (method, path, statuses) => {
  await dealKnownCards();
  const random = seededRandom(4);
  const seen = new Set();
  let { token } = await signUp();
  for (let run = 1; run <= RUNS; run++) {
    // Some damage is harmless, and would use up one player's attempts.
    if (run % 50 === 0) ({ token } = await signUp());
    const { status } = await api(method, path(), { token, body: damaged(random) });
    expect(statuses, `run ${run}`).toContain(status);
    seen.add(status);
  }
  expect([...seen].sort()).toEqual(statuses);
});
