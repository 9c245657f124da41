/** What the client decides in a room, against the engine's own views. */
import { lexicon } from "@wordhand/dictionary/bundled";
import { seededRandom } from "@wordhand/engine";
import cardwordsGame from "@wordhand/engine/examples/cardwords.json";
import { newRoom, reduce, roomAt, viewsOf } from "@wordhand/engine/rooms";
import { expect, test } from "vitest";
import { live as cardwords } from "../play/games/cardwords/live.ts";
import { submitRound } from "../play/games/decks/round/moves.ts";
import * as decks from "../play/games/decks/saving.ts";
import { layDown, type } from "../play/table/rack.ts";
import { hasDraft, isOpen, offerOf, shortRoundOf, tableFor, whatCounted } from "./own-table.ts";
import { podiumOf, resultText, winnerText } from "./scoreboard.ts";
import { canRemove, canStart, missedPlayers, notesOn, seatsOf } from "./seats.ts";

const DEALS = {
  decks: { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] },
  cardwords: cardwordsGame.deal,
};
const words = lexicon("en-GB-1");
const BEST = { type: "round", words: ["EXPLICIT", "FURS", "OVA"] };

function roomOf(names = "ann bob", game = "decks") {
  const around = { now: 0, random: seededRandom(1), dictionary: "en-GB-1", list: lexicon };
  let room = newRoom("BCFHJL", { game, roundSeconds: 60 }, { id: "ann", name: "ann" }, 0);
  const it = {
    send(by, message) {
      room = reduce(room, { by, name: by, ...message }, around);
      expect(room.detail).toBeUndefined();
    },
    wait(ms = it.view().remainingMs) {
      around.now += ms;
      room = roomAt(room, around.now);
    },
    start() {
      it.send("ann", { type: "start" });
      room = { ...room, match: { ...room.match, deal: DEALS[game] } };
      return it;
    },
    runOut() {
      while (it.view().phase !== "over") it.wait();
    },
    view: (viewer = "ann") => viewsOf(room, around)(viewer),
  };
  for (const name of names.split(" ")) it.send(name, { type: "join" });
  return it;
}

/** Ann's table in the first round, with some words laid down and some letters spelt. */
function tableWith(room, laid, spelt = "", then = (play) => play) {
  const table = tableFor(room.view(), undefined);
  const play = laid.reduce((before, word) => layDown(type(before, word)), decks.playOf(table));
  return { ...decks.withPlay(table, then(type(play, spelt))), index: 0 };
}

test.each([
  ["OVA", 158],
  ["OV", 76],
  ["OAV", 76],
  ["OVER", 76],
])("with two words down and %s spelt, the deadline scores %i", (spelt, score) => {
  const room = roomOf().start();
  const stored = tableWith(room, ["EXPLICIT", "FURS"], spelt);
  const offer = offerOf(room.view(), stored, words);
  expect(hasDraft(room.view(), offer)).toBe(false);
  room.send("ann", offer);
  expect(hasDraft(room.view(), offer)).toBe(true);
  room.wait();
  expect(room.view().players[0].score).toBe(score);
  expect(whatCounted(room.view(), stored, words)).toBeUndefined();
});

test("a spelt word in Cardwords is offered, shows on another device, and is a pass if it is no word", () => {
  const room = roomOf("ann bob", "cardwords").start();
  const [move] = cardwordsGame.moves;
  const stored = { ...cardwords.lay(tableFor(room.view(), undefined), undefined, move), index: 0 };
  expect(offerOf(room.view(), stored, new Set()).move).toEqual({ type: "pass" });
  room.send("ann", offerOf(room.view(), stored, words));
  expect(cardwords.draftOf(tableFor(room.view(), undefined), words)).toEqual(move);
});

test("a short round can be finished early, which closes the table before the room has heard", () => {
  const room = roomOf().start();
  expect(shortRoundOf(room.view(), tableWith(room, BEST.words), words)).toBeUndefined();
  const stored = tableWith(room, ["EXPLICIT", "FURS"]);
  expect(shortRoundOf(room.view(), stored, words)).toBe(2);
  const finished = { ...stored, finished: true };
  expect([stored, finished].map((one) => isOpen(room.view(), one))).toEqual([true, false]);
  room.send("ann", offerOf(room.view(), finished, words));
  expect([room.view().players[0].moved, offerOf(room.view(), finished, words)]).toEqual([
    true,
    undefined,
  ]);
});

test("a move that was made offline is offered until the deadline, and then the player is told what counted", () => {
  const room = roomOf().start();
  room.send("ann", offerOf(room.view(), tableWith(room, ["EXPLICIT"]), words));
  const stored = tableWith(room, ["FURS", "OVA"], "", submitRound);
  expect(offerOf(room.view(), stored, words)).toMatchObject({ type: "move", move: BEST });
  room.wait();
  room.wait();
  expect(offerOf(room.view(), stored, words)).toBeUndefined();
  expect(whatCounted(room.view(), stored, words)).toMatch(
    /Round 1 counted as: EXPLICIT, .*half points/,
  );
});

test("the host is offered going on only without those whom the move is waiting for", () => {
  const room = roomOf("ann bob cat dan").start();
  room.send("cat", { type: "move", index: 0, move: BEST });
  for (const by of ["bob", "cat", "dan"]) room.send(by, { type: "drop", onPurpose: by === "dan" });
  room.wait(7000);
  expect(missedPlayers(room.view()).map(({ id }) => id)).toEqual(["bob"]);
});

test("a host who stands in is not offered removing the maker, and after a minute any player is offered Start", () => {
  const room = roomOf("ann bob cat");
  room.send("ann", { type: "drop", onPurpose: false });
  room.wait(7000);
  const view = room.view("bob");
  expect(seatsOf(view).map((one) => canRemove(view, one))).toEqual([false, false, true]);
  expect(canStart(room.view("cat"))).toBe(false);
  room.wait(60_000);
  expect(["cat", null].map((viewer) => canStart(room.view(viewer)))).toEqual([true, false]);
});

test("all four of a four-way tie stand on the top step", () => {
  const room = roomOf("ann b c d e").start();
  for (const by of ["ann", "b", "c", "d"]) room.send(by, { type: "move", index: 0, move: BEST });
  room.runOut();
  expect(podiumOf(room.view())).toMatchObject([{ place: 1, score: 158, players: { length: 4 } }]);
  expect(winnerText(room.view())).toBe("4 share the win");
});

test("a removed winner loses their seat, and is shown and shared with their wins", () => {
  const room = roomOf();
  for (const _ of [1, 2]) {
    room.start().send("bob", { type: "move", index: 0, move: BEST });
    room.runOut();
  }
  room.send("ann", { type: "remove", player: "bob" });
  const view = room.view();
  expect([seatsOf(view).length, notesOn(view, view.players[1])]).toEqual([1, "2 wins · Gone"]);
  expect(resultText(view, "https://a.test")).toMatch(/bob.? 158 \(2 wins\)/);
});
