/** One measurement, with its target if it has one. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
  /** Other figures of the same thing. */
  beside?: string;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function isMiss({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return !(value <= atMost && value >= atLeast);
}

export function lineFor(figure: Figure): string {
  const { name, value, unit, atMost, atLeast, beside = "" } = figure;
  const target =
    atMost === undefined
      ? atLeast && `at least ${Number(atLeast.toPrecision(3))}`
      : `at most ${atMost}`;
  const verdict = target ? `${isMiss(figure) ? "MISSED" : "met"}: ${target}` : "";
  const shown = Number(value.toPrecision(3));
  return `${name.padEnd(62)} ${String(shown).padStart(7)} ${unit.padEnd(5)} ${verdict}  ${beside}`.trimEnd();
}
