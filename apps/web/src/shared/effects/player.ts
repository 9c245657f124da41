/** Plays the effects. Sounds are synthesised, so there is nothing more to download. */
import { CUES, type Cue, MOMENTS, type Moment } from "./cues.ts";

const MIDDLE_C_HZ = 261.63;
const VOLUME = 0.16;
/** No two notes of this scale clash, however quickly they follow each other. */
const PENTATONIC = [0, 2, 4, 7, 9];
const COLOURS = ["--gold", "--coral", "--mint", "--lilac"];

let audio: AudioContext | undefined;

function sound(name: Cue, step: number): void {
  audio ??= new AudioContext();
  // A browser suspends the audio of a page that has been in the background.
  if (audio.state !== "running") audio.resume().catch(() => {});
  const { notes, gap, ring, wave } = CUES[name];
  const raised = 12 * Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0);
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const frequency = MIDDLE_C_HZ * 2 ** ((note + raised) / 12);
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.005)
      .exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}

export function play(name: Cue, step: number, on: Record<"sound" | "vibration", boolean>): void {
  // A browser refuses both until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (on.sound) sound(name, step);
  if (on.vibration && CUES[name].buzz.length > 0) navigator.vibrate?.([...CUES[name].buzz]);
}

function fly(piece: HTMLElement, spread: number): Promise<Animation> {
  const [across, up] = [(Math.random() * 2 - 1) * spread, (0.1 + Math.random() * 0.6) * spread];
  const spin = (Math.random() - 0.5) * 1200;
  const at = (share: number, y: number): string =>
    `translate(${across * share}px, ${y}px) rotate(${spin * share}deg)`;
  return piece.animate(
    [
      { transform: at(0, 0), opacity: 1, easing: "ease-out" },
      { transform: at(0.65, -up), opacity: 1, offset: 0.3, easing: "ease-in" },
      { transform: at(1, spread - up), opacity: 0 },
    ],
    600 + spread * 3 + Math.random() * 400,
  ).finished;
}

/** A crown swells over the table, hangs a moment, and flies to where it will stay. */
function crown(layer: HTMLElement, to: DOMRect): Promise<Animation> {
  const piece = layer.appendChild(document.createElement("span"));
  piece.className = "crown";
  const [x, y] = [to.left + 24 - innerWidth / 2, to.top + to.height / 2 - innerHeight / 2];
  return piece.animate(
    [
      { transform: "scale(0.1) rotate(-25deg)", opacity: 0, easing: "cubic-bezier(.3,1.8,.5,1)" },
      { transform: "none", opacity: 1, offset: 0.3 },
      { transform: "none", opacity: 1, offset: 0.7, easing: "ease-in" },
      { transform: `translate(${x}px, ${y}px) scale(0.15)`, opacity: 0.8 },
    ],
    1500,
  ).finished;
}

export function throwConfetti(moment: Moment, from?: Element | null): void {
  const count = MOMENTS[moment].confetti;
  const box = from?.isConnected ? from.getBoundingClientRect() : new DOMRect(0, 0, innerWidth, 280);
  const layer = Object.assign(document.createElement("div"), { className: "confetti" });
  const pieces = Array.from({ length: count }, (_, index) => {
    const piece = layer.appendChild(document.createElement("i"));
    piece.style.left = `${box.left + box.width / 2}px`;
    piece.style.top = `${box.top + box.height / 2}px`;
    piece.style.background = `var(${COLOURS[index % COLOURS.length]})`;
    return piece;
  });
  document.body.append(layer);
  const flights = pieces.map((piece) => fly(piece, 30 + count * 3.5));
  if (moment === "crown") flights.push(crown(layer, box));
  void Promise.allSettled(flights).then(() => layer.remove());
}
