/** Live rooms as a program meets them. */
import { once } from "node:events";
import { lexicon } from "@wordhand/dictionary/bundled";
import { positionAfter } from "@wordhand/engine";
import { bestCards } from "@wordhand/engine/cardwords";
import { waysToFinish } from "@wordhand/engine/decks";
import { GAMES } from "@wordhand/engine/games";

export async function makeRoom(origin, { headers }, settings = { game: "decks" }) {
  const body = JSON.stringify(settings);
  return (await fetch(`${origin}/api/v1/rooms`, { method: "POST", headers, body })).json();
}

/** An open socket, as a guest or else as a shared screen. `state` is the latest that it has heard. */
export async function enterRoom(origin, code, guest = undefined) {
  const url = `${origin}/api/v1/rooms/${code}/socket${guest ? "" : "?screen"}`;
  const socket = new WebSocket(url, { headers: guest?.headers });
  const closed = once(socket, "close");
  const visitor = {
    socket,
    closed,
    state: undefined,
    send: (message) => socket.send(JSON.stringify(message)),
    /** The state as it is after this call began. */
    async sync() {
      // With a space it is not the heartbeat, so its answer follows any state already on its way.
      socket.send('{"type": "ping"}');
      while (JSON.parse((await once(socket, "message"))[0].data).type !== "pong");
      const stale = visitor.state;
      visitor.send({ type: "sync" });
      return visitor.until((state) => state !== stale);
    },
    /** Waits for the room to be in a state. */
    async until(isSo) {
      while (!visitor.state || !isSo(visitor.state)) {
        const [event] = await Promise.race([once(socket, "message"), closed]);
        if (event.type === "close") throw new Error(`The socket closed with ${event.code}.`);
      }
      return visitor.state;
    },
  };
  socket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "state") visitor.state = message;
  });
  await visitor.until(() => true);
  return visitor;
}

const MOVES = {
  decks({ deck, deal, steps }, words, choice) {
    if (steps.length % 2 === 0) {
      const ways = [...waysToFinish(deck, [], words).take(choice + 1)];
      return { type: "round", words: ways.at(-1) };
    }
    // Keeping the vowels leaves a deck that can be played.
    const bought = [...deal.markets[(steps.length - 1) / 2]].find((card) => !deck.includes(card));
    const out = [...deck].findLast((card) => !"AEIOU".includes(card));
    return { type: "market", swaps: bought ? [{ out, in: bought }] : [] };
  },
  cardwords({ deal, steps }, words, choice) {
    const set = deal.sets[steps.length];
    const plays = words
      .within("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
      .filter((word) => word.length >= 2 && word.length <= 4)
      .map((word) => ({ type: "word", word, cards: bestCards(word, set) }))
      .filter(({ cards }) => cards.every(Boolean));
    return plays[choice % plays.length] ?? { type: "pass" };
  },
};

/** A legal move in a room's state, after a player's own moves. Each `choice` gives another. */
export function moveIn({ game, deal, dictionary }, moves, choice = 0) {
  const position = positionAfter(GAMES[game], GAMES[game].live.withStandIns(deal), moves);
  return MOVES[game](position, lexicon(dictionary, "everyday"), choice);
}
