/** Move logs as they are stored: `EXPLICIT FURS OVA/41200 SJ AE/OBJECTIVE FUR PIX/…`. */
import { MOVE_ORDER, type Move } from "./state.ts";

export function pack(moves: readonly Move[]): string {
  const fields = (move: Move): readonly (string | number)[] =>
    move.type === "round" ? move.words : [move.ms ?? "", ...move.swaps.map((s) => s.out + s.in)];
  return moves.map((move) => fields(move).join(" ")).join("/");
}

export function unpack(packed: string): Move[] {
  return packed.split("/").map((text, index): Move => {
    const fields = text.split(" ");
    if (MOVE_ORDER[index] === "round") return { type: "round", words: fields };
    const [ms, ...pairs] = fields;
    const swaps = pairs.map((pair) => ({ out: pair.charAt(0), in: pair.charAt(1) }));
    return { type: "market", swaps, ...(ms && { ms: Number(ms) }) };
  });
}
