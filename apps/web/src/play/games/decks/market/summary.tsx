import type { JSX } from "@solidjs/web";
import { MARKET_MS } from "@wordhand/engine/decks";
import { createMemo, For, onSettled } from "solid-js";
import { announce } from "../../../../shared/ui/announcer.tsx";
import { counted } from "../../../../shared/ui/format.ts";
import { MainButton } from "../../../table/main-button.tsx";
import { StillCard } from "../common/cards.tsx";
import { letterOf } from "../common/play.ts";
import type { SceneProps } from "../common/scene.ts";
import { Swaps } from "../common/working.tsx";
import { Ledger } from "./ledger.tsx";
import { startNextRound } from "./moves.ts";

export function Summary(props: SceneProps): JSX.Element {
  const step = createMemo(() => props.state.steps.findLast((one) => one.type === "market"));
  const spend = (): number => Math.abs(step()?.points ?? 0);
  const heading = (): string => {
    const timedOut = props.play.moves.findLast((move) => move.type === "market")?.ms === MARKET_MS;
    const count = step()?.swaps.length;
    return `${timedOut ? "Time's up" : "Locked in"}: ${count ? counted(count, "swap") : "no swaps"}`;
  };
  onSettled(() => announce(`${heading()}. Spent ${spend()}. Bank ${props.state.score}.`));

  return (
    <div class="interlude">
      <h2>{heading()}</h2>
      <Swaps step={step()} />
      <ul class="cards" aria-label="Your deck">
        <For each={props.play.hand}>
          {(card) => <StillCard card={card} letter={letterOf(props.play.deal, card)} />}
        </For>
      </ul>
      <Ledger bank={props.state.score + spend()} spend={spend()} />
      <MainButton onPress={() => props.act(startNextRound)}>Start next round</MainButton>
    </div>
  );
}
