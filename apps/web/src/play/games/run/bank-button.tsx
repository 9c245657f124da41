import type { JSX } from "@solidjs/web";
import { writtenPoints } from "@wordhand/engine";
import { createSignal, Show } from "solid-js";
import { cue } from "../../../shared/effects/effects.ts";
import { ConfirmDialog } from "../../../shared/ui/dialog.tsx";
import { announce } from "../../../shared/ui/page.tsx";
import { Prose } from "../../../shared/ui/translation.tsx";

interface BankButtonProps {
  ref(button: HTMLElement): void;
  points: number;
  /** As many of them as the count has shown. It turns gold as they pass the target. */
  counted: number;
  target: number;
  /** A good word that is spelt but not played, and so would not count. */
  unplayed: string | undefined;
  /** Says whether the hand was banked. */
  onBank(): boolean;
}

/** It is away from Play word, so that a second tap cannot bank, and it asks before anything is lost. */
export function BankButton(props: BankButtonProps): JSX.Element {
  const [isAsking, setAsking] = createSignal(false);
  const isShort = (): boolean => props.points < props.target;

  function bank(): void {
    const said = `Banked ${props.points}. ${isShort() ? "The run is over." : "Hand won."}`;
    if (!props.onBank()) return;
    cue("bank");
    announce(said);
  }

  const cost = (): string =>
    [
      isShort() &&
        `You are ${writtenPoints(props.target - props.points)} short of the target. The points that you have will count.`,
      props.unplayed && `You have not played ${props.unplayed}, so it will not count.`,
    ]
      .filter(Boolean)
      .join(" ");

  return (
    <>
      <button
        type="button"
        ref={props.ref}
        class={["button", { primary: props.counted >= props.target }]}
        onClick={() => (cost() ? setAsking(true) : bank())}
      >
        Bank <span translate="no">{writtenPoints(props.points)}</span>
      </button>
      <Show when={isAsking()}>
        <ConfirmDialog
          question={isShort() ? "End the run here?" : "Bank the hand?"}
          answer={isShort() ? "End the run" : "Bank it"}
          cancel="Keep playing"
          onConfirm={bank}
          onClose={() => setAsking(false)}
        >
          <Prose text={cost()} />
        </ConfirmDialog>
      </Show>
    </>
  );
}
