import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import example from "../../examples/decks.json" with { type: "json" };
import { seededRandom } from "../core/random.ts";
import { readReplay } from "../files/index.ts";
import { GAMES } from "../games/index.ts";
import { newCode, readCode } from "./connection.ts";
import { AWAITED_MS, newRoom } from "./members.ts";
import { readMessage } from "./messages.ts";
import { reduce, roomAt } from "./reducer.ts";
import { isRefused, REVEAL_MS } from "./room.ts";
import { viewsOf } from "./view.ts";

const DEAL = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };
const round = (words) => ({ type: "round", words: words.split(" ") });
const BEST = round("EXPLICIT FURS OVA");

/** A room that these people have joined, with a clock to move. */
function lobby(names = "ann bob", game = "decks") {
  const around = { now: 0, random: seededRandom(1), dictionary: "en-GB-1", list: lexicon };
  let room = newRoom("BCFHJL", { game, roundSeconds: 60 }, { id: "ann", name: "ann" }, 0);
  const table = {
    around,
    send(by, type, fields) {
      const next = reduce(room, { by, type, ...fields }, around);
      if (isRefused(next)) return next.code;
      room = next;
    },
    join: (id) => table.send(id, "join", { name: id }),
    drop: (id, onPurpose = false) => table.send(id, "drop", { onPurpose }),
    wait(ms) {
      around.now += ms;
      room = roomAt(room, around.now);
    },
    start() {
      table.send("ann", "start");
      if (game === "decks") room = { ...room, match: { ...room.match, deal: DEAL } };
      return table;
    },
    runOut() {
      while (table.view().phase !== "over") table.wait(table.view().remainingMs);
    },
    view: (viewer = null) => viewsOf(room, around)(viewer),
    all: (field) => table.view().players.map((player) => player[field]),
  };
  for (const name of names.split(" ")) table.join(name);
  return table;
}

test("only the host starts a game, of two or more, and only once", () => {
  const room = lobby("ann");
  expect(room.send("ann", "start")).toBe("out-of-order");
  room.join("bob");
  expect(room.send("bob", "start")).toBe("forbidden");
  expect(room.send("ann", "start")).toBeUndefined();
  expect(room.send("ann", "start")).toBe("out-of-order");
});

test.each([
  ["decks", [60, 120, 60, 120, 60]],
  ["cardwords", [30, 30, 30, 30, 30, 30]],
])("at the quickest pace, the moves of %s last %j seconds", (game, seconds) => {
  const room = lobby("ann bob", game).start();
  for (const each of seconds) {
    expect(room.view()).toMatchObject({ phase: "move", remainingMs: each * 1000 });
    room.wait(each * 1000);
    room.wait(REVEAL_MS);
  }
  expect(room.view().phase).toBe("over");
});

test("at the deadline three words score in full, fewer half, and staged swaps lock in", () => {
  const room = lobby("ann bob cat").start();
  room.send("ann", "draft", { index: 0, move: BEST });
  room.send("bob", "draft", { index: 0, move: round("EXPLICIT FUR") });
  expect(room.send("cat", "draft", { index: 0, move: round("XIFT") })).toBe("not-a-word");
  room.wait(60_000);
  expect(room.all("score")).toEqual([158, 75, 0]);
  expect(room.send("cat", "move", { index: 0, move: BEST })).toBe("out-of-order");

  room.wait(REVEAL_MS);
  const swaps = ["SJ", "AE"].map(([out, bought]) => ({ out, in: bought }));
  room.send("ann", "draft", { index: 1, move: { type: "market", swaps } });
  room.send("bob", "move", { index: 1, move: { type: "market", swaps: [], ms: 999_999 } });
  room.wait(120_000);
  expect(room.view("ann").you.moves[1]).toEqual({ type: "market", swaps, ms: 120_000 });
  expect(room.view("bob").you.moves[1].ms).toBe(0);
});

test("no replay or message can claim that its round was cut short", () => {
  const move = { ...round("EXPLICIT"), cutShort: true };
  expect(readReplay({ ...example, moves: [move] }, ["en-GB-1"]).moves).toEqual([round("EXPLICIT")]);
  expect(readMessage("decks", JSON.stringify({ type: "move", index: 0, move })).move).toEqual(
    round("EXPLICIT"),
  );
});

test("a move waits a moment for a broken connection, and not at all for someone who left", () => {
  const room = lobby("ann bob cat").start();
  room.drop("bob");
  room.drop("cat", true);
  room.send("ann", "move", { index: 0, move: BEST });
  room.wait(AWAITED_MS - 1);
  expect(room.view().phase).toBe("move");
  room.wait(1);
  expect(room.view().phase).toBe("reveal");
  room.send("ann", "ready", { index: 0 });
  expect(room.view()).toMatchObject({ phase: "move", index: 1 });
});

test("a host who goes is replaced, and is host again on returning", () => {
  const room = lobby();
  room.drop("ann");
  expect(room.view().host).toBe("ann");
  room.wait(AWAITED_MS);
  expect(room.view().host).toBe("bob");
  room.join("ann");
  expect(room.view().host).toBe("ann");
});

test("a ninth is refused until someone goes, and whoever is removed stays out", () => {
  const room = lobby("ann b c d e f g h");
  expect(room.join("i")).toBe("limit-reached");
  room.drop("b", true);
  expect(room.join("i")).toBeUndefined();
  expect(room.send("c", "remove", { player: "d" })).toBe("forbidden");
  room.send("ann", "remove", { player: "c" });
  expect(room.join("c")).toBe("forbidden");
  expect(room.all("id").join(" ")).toBe("ann d e f g h i");
});

test("a newcomer watches until the rematch, but a member who missed the deal is dealt in", () => {
  const room = lobby("ann bob cat");
  room.drop("cat");
  room.wait(AWAITED_MS);
  room.start();
  for (const id of ["cat", "dan", "dan"]) room.join(id);
  expect(room.all("id")).toEqual(["ann", "bob", "cat"]);
  expect(room.send("dan", "move", { index: 0, move: BEST })).toBe("out-of-order");
  for (const id of ["ann", "cat"]) room.send(id, "move", { index: 0, move: BEST });
  room.runOut();
  room.start();
  expect(room.send("bob", "move", { index: 0, move: BEST, number: 1 })).toBe("out-of-order");
  expect(room.all("wins")).toEqual([1, 0, 1, 0]);
});

test("a rude word is revealed masked", () => {
  const room = lobby().start();
  room.around.list = (version, name) => (name === "masked" ? new Set(["OVA"]) : lexicon(version));
  room.send("ann", "move", { index: 0, move: BEST });
  room.wait(60_000);
  expect(GAMES.decks.words(room.all("steps")[0])).toEqual([["EXPLICIT", "FURS", "O••"]]);
});

test("a code is read as people type and paste it", () => {
  const code = newCode(seededRandom(1));
  const spaced = ` ${code.slice(0, 3)} - ${code.slice(3)}\n`.toLowerCase();
  for (const typed of [code, spaced, `Join me: https://a.test/r/${code}. Now!`]) {
    expect(readCode(typed)).toBe(code);
  }
  for (const typed of ["", `${code}B`, "AAAAAA"]) expect(readCode(typed)).toBeUndefined();
});
