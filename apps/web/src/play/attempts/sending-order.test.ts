import { expect, test } from "vitest";
import { nextToSend } from "./sending-order.ts";

/** Sends one round of a queue such as "a1 g1 a2": attempts and give-ups, on day 1 or 2. */
function sentFrom(queue: string, failing: Record<string, "failed" | "stuck"> = {}): string {
  const items = queue.split(" ").map((id, index, ids) => ({
    id,
    game: "decks" as const,
    day: `2090-03-0${id[1]}`,
    after: ids.slice(0, index),
  }));
  const sent: string[] = [];
  const setbacks = new Map<string, "failed" | "stuck">();
  const left = (kind: RegExp) => items.filter(({ id }) => kind.test(id) && !sent.includes(id));
  for (;;) {
    const next = nextToSend(left(/^[^g]/), left(/^g/), setbacks);
    if (!next) return sent.join(" ");
    const setback = failing[next.id];
    if (setback) setbacks.set(next.id, setback);
    else sent.push(next.id);
  }
}

test.each(["g1 a1", "a1 g1", "a1 g1 b1", "g1 a1 g1x b1"])("%s is sent in that order", (queue) => {
  expect(sentFrom(queue)).toBe(queue);
});

test("a stuck attempt holds up no other", () => {
  expect(sentFrom("a1 b1 a2", { a1: "stuck" })).toBe("b1 a2");
});

test("one lost request does not let a second try overtake the first", () => {
  expect(sentFrom("a1 b1 a2", { a1: "failed" })).toBe("a2");
});

test("no attempt overtakes a give-up on its deal, however stuck that is", () => {
  expect(sentFrom("a1 g1 b1 a2", { g1: "stuck" })).toBe("a1 a2");
});

test("a give-up overtakes a stuck attempt only to go ahead of a later one", () => {
  expect(sentFrom("a1 g1", { a1: "stuck" })).toBe("");
  expect(sentFrom("a1 g1 b1", { a1: "stuck" })).toBe("g1 b1");
});
