/** Rooms in which anything happens, in any order. */
import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import { bestCards } from "../cardwords/index.ts";
import { playsFrom } from "../cardwords/plays.ts";
import { seededRandom, shuffled } from "../core/random.ts";
import { positionAfter, replay } from "../core/replay.ts";
import { marketOf, waysToFinish } from "../decks/index.ts";
import { readReplay } from "../files/index.ts";
import { GAMES, LIVE_GAME_IDS } from "../games/index.ts";
import { RESUME_MS } from "./match.ts";
import { keepOnly, newRoom } from "./members.ts";
import { reduce, roomAt } from "./reducer.ts";
import { byId, isRefused, MOST_PLAYERS, nextChangeAt, runningMatch } from "./room.ts";
import { viewsOf } from "./view.ts";

const ROOMS = 9;
const EVENTS = 250;
const dictionary = "en-GB-1";
const everyday = lexicon(dictionary, "everyday");

/** A move that is usually legal. A draft of a round may have fewer words. */
const MOVES = {
  decks(state, random, type) {
    if (state.steps.length % 2 === 0) {
      const first = shuffled(everyday.within(state.deck).slice(0, 30), random).slice(0, 1);
      const [rest = []] = waysToFinish(state.deck, first, everyday);
      const words = [...first, ...rest].slice(0, type === "draft" ? 4 * random() : 3);
      return { type: "round", words };
    }
    const offered = shuffled([...marketOf(state)], random).slice(0, 4 * random());
    return {
      type: "market",
      swaps: offered.map((card, at) => ({ out: state.deck[at], in: card })),
    };
  },
  cardwords(state, random) {
    const set = state.deal.sets[state.steps.length] ?? [];
    const [play] = shuffled(playsFrom(set.slice(0, 5), everyday), random);
    if (!play) return { type: "pass" };
    return { type: "word", word: play.word, cards: bestCards(play.word, play.cards) };
  },
};

/** The deal with other cards wherever it is still sealed. It is written apart from the rules. */
const RESEALED = {
  decks: ({ deck, markets }, index) => ({
    deck,
    markets: markets.map((cards, at) => (index > 2 * at ? cards : "sealed")),
  }),
  cardwords: ({ extras, sets }, index) => ({
    extras,
    sets: sets.map((cards, at) => (index >= at ? cards : ["sealed"])),
  }),
};

/** A view holds no secret if it stays the same when every secret is changed. */
function expectNoSecrets(room, viewer, around) {
  const { match } = room;
  const blank = (player) => ({
    ...player,
    draft: "secret",
    moves: player.moves.map((move, at) => (at === match.index ? "secret" : move)),
  });
  const players = match.players.map((player) =>
    match.phase === "move" && player.id !== viewer ? blank(player) : player,
  );
  const deal = RESEALED[match.game](match.deal, match.index);
  const seen = (each) => JSON.stringify(viewsOf(each, around)(viewer));
  expect(seen({ ...room, match: { ...match, deal, players } })).toBe(seen(room));
}

/** An unrevealed move would also show in its player's score. */
function expectRevealedScores({ game, deal, players, phase, index }) {
  for (const { moves, score } of players) {
    const revealed = phase === "move" ? moves.slice(0, index) : moves;
    expect(score).toBe(positionAfter(GAMES[game], deal, revealed).score);
  }
}

/** Checks each whole log as a replay file, and says how many there were. */
function countReplays({ game, deal, players }) {
  const complete = players.filter(({ moves }) => !moves.some((move) => move.cutShort));
  for (const { moves, score } of complete) {
    const file = readReplay({ format: 1, game, dictionary, deal, moves }, [dictionary]);
    expect(replay(GAMES[game], file.deal, file.moves, lexicon(dictionary)).score).toBe(score);
  }
  return complete.filter(({ score }) => score > 32).length;
}

function randomEvent(room, people, earlier, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const by = pick(people);
  const kind = random();
  if (kind < 0.15) return { type: "join", by, name: by };
  if (kind < 0.2) return { type: "drop", by, onPurpose: random() < 0.5 };
  if (kind < 0.205) return { type: "remove", by, player: pick(people) };
  if (kind < 0.215) return { type: "go-on", by };
  if (kind < 0.3) return pick(earlier) ?? { type: "start", by };
  const match = runningMatch(room);
  if (!match) return { type: "start", by };
  const { game, deal, index, number, phase, players } = match;
  if (phase === "reveal") return { type: "ready", by, index };
  const type = pick(["draft", "draft", "finish", ...Array(7).fill("move")]);
  const state = positionAfter(GAMES[game], deal, byId(players, by)?.moves.slice(0, index) ?? []);
  return { type, by, index, number, move: MOVES[game](state, random, type) };
}

test.each(LIVE_GAME_IDS)(
  "every room of %s ends, scores as its replays do, and keeps secrets",
  (game) => {
    let replays = 0;
    for (let seed = 1; seed <= ROOMS; seed++) {
      const random = seededRandom(seed);
      const around = { now: 0, random, dictionary, list: lexicon };
      const people = Array.from({ length: 2 + (seed % 9) }, (_, at) => `p${at}`);
      const events = [];
      let room = newRoom("BCFHJL", { game, roundSeconds: 60 }, { id: "p0", name: "p0" }, 0);

      function become(next) {
        const [before, after] = [room.match, next.match];
        room = next;
        expect(room.members.length).toBeLessThanOrEqual(MOST_PLAYERS);
        if (!after) return;
        expectNoSecrets(room, shuffled([null, ...people], random)[0], around);
        expectRevealedScores(after);
        if (after.phase === "over" && before.phase !== "over") replays += countReplays(after);
        for (const { id, moves } of before?.number === after.number ? after.players : []) {
          const made = byId(before.players, id)?.moves ?? [];
          expect(moves.slice(0, made.length)).toEqual(made);
        }
      }

      while (events.length < EVENTS) {
        around.now += Math.floor(random() * (random() < 0.02 ? 150_000 : 1500));
        become(roomAt(room, around.now));
        const event = randomEvent(room, people, events, random);
        events.push(event);
        const next = reduce(room, event, around);
        if (isRefused(next)) continue;
        become(next);
        if (["move", "finish"].includes(event.type)) expect(reduce(room, event, around)).toBe(room);
      }
      // A game ends for as long as any one person is there to see it.
      become(reduce(room, { type: "join", by: "p0", name: "p0" }, around));
      for (let alarms = 0; runningMatch(room); alarms++) {
        expect(alarms).toBeLessThan(2 * GAMES[game].live.moves + MOST_PLAYERS);
        around.now = Math.max(around.now, nextChangeAt(room));
        become(roomAt(room, around.now));
      }
    }
    expect(replays).toBeGreaterThan(ROOMS / 2);
  },
);

/**
 * Each move, players make theirs at a random moment before its deadline. Some drop and return, and
 * the server may go down for up to an hour, after which they all come back within 20 seconds.
 */
test.each(LIVE_GAME_IDS)("in %s, a move made in time counts through drops and restarts", (game) => {
  let [restartsAcrossDeadlines, returns] = [0, 0];
  for (let seed = 1; seed <= 25; seed++) {
    const random = seededRandom(seed);
    const around = { now: 0, random, dictionary, list: lexicon };
    const people = Array.from({ length: 2 + (seed % 4) }, (_, at) => `p${at}`);
    let room = newRoom("BCFHJL", { game, roundSeconds: 60 }, { id: "p0", name: "p0" }, 0);
    const send = (by, type, fields) => {
      const next = reduce(room, { by, type, name: by, ...fields }, around);
      expect(next.detail, `seed ${seed}`).toBeUndefined();
      room = next;
    };
    for (const by of people) send(by, "join");
    send("p0", "start");

    while (runningMatch(room)) {
      const { index, deadline, deal, players } = room.match;
      const between = (from, to) => from + random() * (to - from);
      const down = random() < 0.5 ? between(around.now, deadline) : Number.POSITIVE_INFINITY;
      const up = down + 3_600_000 * random() ** 6;
      if (down < deadline && up > deadline) restartsAcrossDeadlines++;
      // The room learns of a restart only when it next wakes, and finds that it has no sockets.
      const events = down < deadline ? [[up, () => (room = keepOnly(room, [], up))]] : [];
      const made = players.map(({ id, moves }) => {
        const state = positionAfter(GAMES[game], deal, moves);
        const move = MOVES[game](state, random, "move");
        const type = move.words?.length < 3 ? "finish" : "move";
        const offer = () => send(id, type, { index, move });
        const [dropped, back] = [between(around.now, deadline), between(around.now, deadline)];
        if (dropped < back && back < down) {
          returns++;
          events.push([dropped, () => send(id, "drop", { onPurpose: false })]);
          events.push([back, () => send(id, "join")]);
        }
        if (back < down) events.push([back, offer]);
        if (down < deadline) {
          const again = between(up, up + RESUME_MS);
          events.push([again, () => send(id, "join")], [again, offer]);
        }
        return move;
      });
      for (const [time, happen] of events.toSorted(([a], [b]) => a - b)) {
        around.now = time;
        happen();
      }
      expect(room.match.players.map(({ moves }) => moves[index])).toMatchObject(made);
      while (room.match.index === index) {
        around.now = Math.max(around.now, nextChangeAt(room));
        expect(around.now).toBeLessThan(Number.POSITIVE_INFINITY);
        room = roomAt(room, around.now);
      }
    }
  }
  expect(Math.min(restartsAcrossDeadlines, returns)).toBeGreaterThan(10);
});
