/** What each effect sounds and feels like. */

interface Score {
  /** Semitones above middle C, played one after another. */
  notes: readonly number[];
  /** Seconds from one note to the next. */
  gap: number;
  /** Seconds for which each note rings. */
  ring: number;
  wave: OscillatorType;
  /** Milliseconds of vibration and of rest, in turn. */
  buzz: readonly number[];
}

const fanfare = (notes: number[], confetti: number): Score & { confetti: number } => ({
  notes,
  gap: 0.085,
  ring: 0.45,
  wave: "triangle",
  buzz: notes.slice(1).flatMap(() => [25, 60]),
  confetti,
});

export const MOMENTS = {
  grade: fanfare([7, 12, 16], 14),
  medal: fanfare([7, 12, 16, 19], 26),
  best: fanfare([12, 16, 19, 24], 36),
  trophy: fanfare([12, 19, 16, 24], 30),
  crown: fanfare([7, 7, 12, 16, 19, 24], 52),
  promotion: fanfare([5, 9, 12, 17, 21], 44),
  perfect: fanfare([0, 4, 7, 12, 16, 19, 24, 28], 80),
};

export const CUES = {
  card: { notes: [0], gap: 0, ring: 0.06, wave: "sine", buzz: [] },
  count: { notes: [7], gap: 0, ring: 0.1, wave: "triangle", buzz: [] },
  bonus: { notes: [7, 19], gap: 0.035, ring: 0.25, wave: "triangle", buzz: [20] },
  bank: { notes: [19, 24], gap: 0.07, ring: 0.3, wave: "sine", buzz: [12] },
  refusal: { notes: [-5, -8], gap: 0.08, ring: 0.12, wave: "triangle", buzz: [15, 50, 15] },
  ...MOMENTS,
} satisfies Record<string, Score>;

export type Moment = keyof typeof MOMENTS;
export type Cue = keyof typeof CUES;
