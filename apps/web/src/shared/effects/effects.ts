/**
 * Sound, vibration and confetti. They only decorate: whatever they mark must also be said in text.
 * Their code loads after the cards, and nothing waits for it.
 */

import * as v from "valibot";
import { storedSignal } from "../storage/stored-signal.ts";
import { afterFrame } from "../ui/frames.ts";
import type { Cue, Moment } from "./cues.ts";

export const soundOn = storedSignal("sound", v.boolean(), false);
export const vibrationOn = storedSignal("vibration", v.boolean(), true);

let calm: MediaQueryList | undefined;

export function prefersCalm(): boolean {
  calm ??= matchMedia("(prefers-reduced-motion: reduce)");
  return calm.matches;
}

type Player = typeof import("./player.ts");

let loading: Promise<Player | undefined> | undefined;

/** Fetches the effects ahead of their first use. If that fails, the game goes on without them. */
export function loadEffects(): Promise<Player | undefined> {
  loading ??= import("./player.ts").catch(() => undefined);
  return loading;
}

function playSoon(play: (player: Player) => void): void {
  afterFrame(() => loadEffects().then((player) => player && play(player)));
}

/** A short sound and buzz, as far as each is switched on. `step` raises its pitch along a scale. */
export function cue(name: Cue, step = 0): void {
  const [sound, vibration] = [soundOn.latest(), vibrationOn.latest()];
  if (sound || vibration) playSoon((player) => player.play(name, step, { sound, vibration }));
}

/** A fanfare, and confetti from an element or from the top of the page, in proportion to the moment. */
export function celebrate(moment: Moment, from?: Element | null): void {
  cue(moment);
  if (!prefersCalm()) playSoon((player) => player.throwConfetti(moment, from));
}
