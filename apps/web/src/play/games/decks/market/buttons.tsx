/** What lies below the player's cards in a market: the prices, and then the sums and the way on. */

import type { JSX } from "@solidjs/web";
import { createMemo, Show } from "solid-js";
import { createIsPainted } from "../../../../shared/ui/frames.ts";
import { announce } from "../../../../shared/ui/page.tsx";
import { MainButton } from "../../../table/parts.tsx";
import { phaseOf, type Screen } from "../common/play.ts";
import { PriceList } from "../common/reference.tsx";
import { lockIn, resetChanges, spendOf } from "./moves.ts";

function Sums(props: { bank: number; spend: number }): JSX.Element {
  return (
    <dl class="sums">
      <dt>Your bank</dt>
      <dd>{props.bank}</dd>
      <dt data-sign="−">Total spend</dt>
      <dd>{props.spend}</dd>
      <dt data-sign="=">After lock</dt>
      <dd>{props.bank - props.spend}</dd>
    </dl>
  );
}

export default function MarketButtons(props: { screen: Screen }): JSX.Element {
  const { screen } = props;
  const phase = createMemo(() => phaseOf(screen.play));
  const isPainted = createIsPainted();
  const paid = (): number =>
    phase() === "summary" ? Math.abs(screen.state.steps.at(-1)?.points ?? 0) : 0;
  return (
    <Show
      when={phase() !== "intro"}
      fallback={
        <Show when={isPainted()}>
          <p class="muted">What each swap takes from your bank</p>
          <PriceList />
        </Show>
      }
    >
      <Sums bank={screen.state.score + paid()} spend={spendOf(screen.play) + paid()} />
      <Show when={phase() === "market"}>
        <div class="actions">
          <button
            type="button"
            class="button"
            onClick={() => screen.tryChange(resetChanges) && announce("Changes reset.")}
          >
            Reset changes
          </button>
          <MainButton onPress={() => screen.tryChange((play) => lockIn(play, Date.now()))}>
            Lock in changes
          </MainButton>
        </div>
      </Show>
    </Show>
  );
}
