/** Sound starts off, and is offered once: after the first word that is worth hearing. */
import type { JSX } from "@solidjs/web";
import { createSignal, onSettled } from "solid-js";
import * as v from "valibot";
import { storedSignal } from "../storage/stored-signal.ts";
import { cue, soundOn } from "./effects.ts";

const BIG_WORD = 40;

const wasOffered = storedSignal("sound-offered", v.boolean(), false);
const [isDue, setDue] = createSignal(false, { ownedWrite: true });

export const isSoundOfferDue = (): boolean => isDue() && !soundOn.value();

/** Told of every word that is played. The offer stands until the next. */
export function offerSoundAfter(points: number): void {
  setDue(points >= BIG_WORD && !wasOffered.latest());
}

export function SoundOffer(): JSX.Element {
  onSettled(() => {
    wasOffered.update(() => true);
    return () => void setDue(false);
  });
  function accept(): void {
    soundOn.update(() => true);
    cue("best");
  }
  return (
    <button type="button" class="link" onClick={accept}>
      Turn on sound?
    </button>
  );
}
