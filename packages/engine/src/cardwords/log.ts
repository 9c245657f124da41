/** Move logs as they are stored: `BEAN HDSC/-/…`. A letter gives its card's rank, so suits do. */
import { rankFor } from "./cards.ts";
import type { Move } from "./state.ts";

const PASS = "-";

export function pack(moves: readonly Move[]): string {
  const text = (move: Move): string =>
    move.type === "pass" ? PASS : `${move.word} ${move.cards.map((card) => card[1]).join("")}`;
  return moves.map(text).join("/");
}

export function unpack(packed: string): Move[] {
  return packed.split("/").map((text): Move => {
    if (text === PASS) return { type: "pass" };
    const [word = "", suits = ""] = text.split(" ");
    return {
      type: "word",
      word,
      cards: [...word].map((letter, at) => rankFor(letter) + suits[at]),
    };
  });
}
