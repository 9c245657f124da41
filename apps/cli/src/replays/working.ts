import { type MoveWorking, writtenPoints } from "@wordhand/engine";

/** A game's working as lines of text: each move over its parts, with the points in a column. */
export function workingText(moves: readonly MoveWorking[]): string[] {
  const rows = moves.flatMap((move) => [
    move,
    ...move.lines.map((line) => ({ ...line, label: `  ${line.label}` })),
  ]);
  const width = Math.max(0, ...rows.map(({ label }) => label.length));
  return rows.map(({ label, points }) => label.padEnd(width) + writtenPoints(points).padStart(8));
}
