import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import example from "../../examples/decks.json" with { type: "json" };
import { bestCards } from "../cardwords/index.ts";
import { playsFrom } from "../cardwords/plays.ts";
import { seededRandom } from "../core/random.ts";
import { readReplay } from "../files/index.ts";
import { GAMES } from "../games/index.ts";
import { newCode, readCode } from "./connection.ts";
import { AWAITED_MS, newRoom, SEAT_KEPT_MS } from "./members.ts";
import { readMessage } from "./messages.ts";
import { reduce, roomAt } from "./reducer.ts";
import { HOST_WAIT_MS, isRefused, nextChangeAt, REVEAL_MS } from "./room.ts";
import { previousView, viewsOf } from "./view.ts";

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
    next: () => nextChangeAt(room),
    previous: (viewer) => previousView(room, around, viewer),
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

test("a spelt word in Cardwords counts at the deadline", () => {
  const room = lobby("ann bob", "cardwords").start();
  const [{ word, cards }] = playsFrom(room.view().deal.sets[0], lexicon("en-GB-1", "everyday"));
  room.send("ann", "draft", {
    index: 0,
    move: { type: "word", word, cards: bestCards(word, cards) },
  });
  room.wait(30_000);
  expect(room.all("score").map(Boolean)).toEqual([true, false]);
});

test("a player can finish early with fewer words, for half their points, and repeat that safely", () => {
  const room = lobby().start();
  const short = { index: 0, move: round("EXPLICIT FUR") };
  expect(room.send("ann", "move", short)).toBe("word-count");
  room.send("bob", "finish", { index: 0, move: BEST });
  expect([1, 2].map(() => room.send("ann", "finish", short))).toEqual([undefined, undefined]);
  expect([room.view().phase, ...room.all("score")]).toEqual(["reveal", 75, 158]);
});

test("a move waits to the end of its clock for a broken connection, and not for someone who left", () => {
  const room = lobby("ann bob cat").start();
  room.drop("bob");
  room.drop("cat", true);
  room.send("ann", "move", { index: 0, move: BEST });
  room.wait(59_000);
  room.join("bob");
  room.send("bob", "move", { index: 0, move: BEST });
  expect([room.view().phase, ...room.all("score")]).toEqual(["reveal", 158, 158, 0]);
});

test("whoever was away for the whole of the last move is not waited for until they return", () => {
  const room = lobby().start();
  room.drop("bob");
  const isWaitedFor = (ms) => {
    room.wait(ms);
    room.wait(REVEAL_MS);
    return room.all("waitedFor")[1];
  };
  expect([isWaitedFor(60_000), isWaitedFor(120_000)]).toEqual([true, false]);
  room.send("ann", "move", { index: 2, move: BEST });
  expect(room.view().phase).toBe("reveal");
  room.join("bob");
  expect(room.all("waitedFor")).toEqual([true, true]);
});

test("only the host can go on without someone who is away, and that skips nobody who is here", () => {
  const room = lobby("ann bob cat").start();
  room.drop("cat");
  room.send("ann", "move", { index: 0, move: BEST });
  expect(room.send("bob", "go-on")).toBe("forbidden");
  room.send("ann", "go-on");
  expect(room.view().phase).toBe("move");
  room.send("bob", "move", { index: 0, move: BEST });
  expect([room.view().phase, ...room.all("id")]).toEqual(["reveal", "ann", "bob", "cat"]);
});

test.each([
  ["an hour after its deadline", 3_600_000, true],
  ["a second before its deadline", 59_000, false],
])("an abandoned move that is taken up %s has 20 seconds more", (_, awayMs, paused) => {
  const room = lobby().start();
  for (const id of ["ann", "bob"]) room.drop(id);
  room.wait(awayMs);
  expect(room.view()).toMatchObject({ phase: "move", index: 0, paused });
  expect(room.next()).toBe(Number.POSITIVE_INFINITY);
  room.join("ann");
  room.send("ann", "move", { index: 0, move: BEST });
  room.wait(19_000);
  room.join("bob");
  expect(room.view()).toMatchObject({ phase: "move", remainingMs: 1000, paused: false });
});

test("whoever made the room cannot be removed by a host who stands in", () => {
  const room = lobby();
  room.drop("ann");
  room.wait(AWAITED_MS);
  expect(room.send("bob", "remove", { player: "ann" })).toBe("forbidden");
  expect(room.join("ann")).toBeUndefined();
});

test("anyone can start once the host has kept them waiting for a minute, before each game", () => {
  const room = lobby("ann");
  room.wait(HOST_WAIT_MS);
  room.join("bob");
  for (const number of [1, 2]) {
    room.wait(HOST_WAIT_MS - 1);
    expect(room.send("bob", "start")).toBe("forbidden");
    room.wait(1);
    expect(room.view().anyoneCanStart).toBe(true);
    expect(room.send("bob", "settings", { roundSeconds: 180 })).toBe("forbidden");
    room.send("bob", "start");
    expect(room.view().number).toBe(number);
    room.runOut();
  }
});

test("a closed room takes back its members, and no newcomer until it is opened", () => {
  const room = lobby();
  expect(room.send("bob", "door", { closed: true })).toBe("forbidden");
  room.send("ann", "door", { closed: true });
  room.drop("bob", true);
  expect([room.join("cat"), room.join("bob")]).toEqual(["forbidden", undefined]);
  room.send("ann", "door", { closed: false });
  expect(room.join("cat")).toBeUndefined();
});

/** A finished game that Bob has won. */
function wonByBob(names) {
  const room = lobby(names).start();
  room.send("bob", "move", { index: 0, move: BEST });
  room.runOut();
  return room;
}

test("a full room keeps the seat of someone who drops for five minutes, and their wins for good", () => {
  const room = wonByBob("ann bob c d e f g h");
  room.drop("bob");
  room.wait(8000);
  expect(room.join("i")).toBe("limit-reached");
  room.wait(SEAT_KEPT_MS);
  expect(room.join("i")).toBeUndefined();
  room.drop("c", true);
  room.join("bob");
  expect(room.view().players[1]).toMatchObject({ id: "bob", wins: 1, gone: false });
});

test("someone who is removed on the podium is marked as gone, with their wins", () => {
  const room = wonByBob();
  room.send("ann", "remove", { player: "bob" });
  expect(room.view().players[1]).toMatchObject({ name: "bob", gone: true, wins: 1 });
});

test("the last result can be read during the rematch, less the name of a deleted player", () => {
  const room = wonByBob("ann bob cat");
  const { players, deal, you } = room.view("ann");
  room.start();
  expect(room.previous("ann")).toMatchObject({ phase: "over", number: 1, players, deal, you });
  room.send("bob", "forget");
  expect(room.all("id")).toEqual(["ann", "cat"]);
  expect(room.previous("ann").players[1].name).toBe("Deleted player");
});

test("two players of one name are told apart, until one of them changes it", () => {
  const room = lobby();
  for (const id of ["ann", "bob"]) room.send(id, "join", { name: "Sam" });
  room.start().runOut();
  expect(room.all("name")).toEqual(["Sam", "Sam (2)"]);
  room.send("ann", "join", { name: "Sammy" });
  expect(room.all("name")).toEqual(["Sammy", "Sam"]);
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
