import example from "@wordhand/engine/examples/decks.json" with { type: "json" };
import { afterAll, expect, test, vi } from "vitest";
import { newBrowser, openTab } from "../../../test/fake-browser.ts";

// It only times what is drawn.
vi.doMock("./payoff.ts", () => ({ createPayoff: () => ({ beats: () => undefined }) }));
afterAll(() => vi.doUnmock("./payoff.ts"));

const SEAT = "decks/2090-03-14";
const saved = (id, moves, seat = SEAT) => ({ ...example, seat, id, moves, timed: true });

/** A tab with the game open. Like a frozen one, it hears no news of storage. */
async function openGame(fresh = () => saved("fresh", [])) {
  const tab = await openTab(
    () => import("../../shared/storage/saved-games.ts"),
    () => import("./open-game.ts"),
    () => import("../games/decks/formats.ts"),
    () => import("@wordhand/engine/decks"),
    () => import("solid-js"),
  );
  const game = tab.createRoot(() => tab.openSavedGame({ view: tab, fresh }));
  return { ...game, all: tab.savedGames.latest, update: tab.updateSavedGame, flush: tab.flush };
}

const play = (index) => (game) => ({ ...game, moves: [...game.moves, example.moves[index]] });

test("a stale tab changes the latest game, and so undoes nothing", async () => {
  newBrowser();
  const [live, stale] = [await openGame(), await openGame()];
  live.change(play(0));
  stale.change((game) => ({ ...game, layout: "shuffled" }));
  expect(live.all()).toMatchObject([{ moves: [example.moves[0]], layout: "shuffled" }]);
});

test("a stale tab's Try again does not clear a newer game", async () => {
  newBrowser({ sittings: [saved("done", example.moves)] });
  const [live, stale] = [await openGame(), await openGame()];
  live.update(SEAT, () => saved("newer", []));
  stale.discard();
  expect(live.all()).toMatchObject([{ id: "newer" }]);
});

test("an untouched game keeps its id while others are saved, and a discarded one gets a new id", async () => {
  newBrowser();
  const game = await openGame(() => saved(crypto.randomUUID(), []));
  const idAfter = (step) => {
    step();
    game.flush();
    return game.current().id;
  };
  const untouched = game.current().id;
  expect(idAfter(() => game.update("other", () => saved("other", [], "other")))).toBe(untouched);
  const played = idAfter(() => game.change(play(0)));
  expect([untouched, played]).not.toContain(idAfter(game.discard));
});

const GOOD = JSON.stringify([saved("kept", example.moves.slice(0, 2))]);

test.each([
  ["nothing", GOOD, "kept"],
  ["its end", GOOD.slice(0, -5), "fresh"],
  ["other records", GOOD.replace("[", "[null, 7, {},"), "kept"],
  ["its words", GOOD.replace('"words":', '"words":7,"was":'), "fresh"],
  ["its deck", GOOD.replace('"deck":', '"deck":7,"was":'), "fresh"],
  ["a word", GOOD.replace(example.moves[0].words[0], "ZZZ"), "fresh"],
])("with %s damaged in storage, there is a game to play", async (_, sittings, id) => {
  newBrowser({ sittings });
  expect((await openGame()).current().id).toBe(id);
});

test("with storage full, a game is played from memory", async () => {
  newBrowser({}, () => true);
  const game = await openGame();
  for (const index of [0, 1]) game.change(play(index));
  expect(game.all()).toMatchObject([{ moves: example.moves.slice(0, 2) }]);
});
