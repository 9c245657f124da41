import "./market.css";
import "./plan.css";
import type { JSX } from "@solidjs/web";
import { canFinish } from "@wordhand/engine/decks";
import { createEffect, createMemo, createSignal, Show } from "solid-js";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { announce } from "../../../../shared/ui/page.tsx";
import { Prose } from "../../../../shared/ui/translation.tsx";
import { onTable } from "../../../table/keys.ts";
import { MainButton, Notice } from "../../../table/parts.tsx";
import { letterOf, lettersOf, type ScreenProps } from "../common/play.ts";
import { PriceList } from "../common/reference.tsx";
import { nextPrice } from "./advice.ts";
import { Ledger } from "./ledger.tsx";
import { StagedDeck, Upgrades } from "./market-cards.tsx";
import { lockIn, resetChanges, spendOf, stagedHand, swapsOf } from "./moves.ts";
import { outlookOf } from "./plan.ts";
import { PlanRows } from "./plan-rows.tsx";
import { createPlanning } from "./planning.ts";
import { createSelection } from "./selection.ts";

const NO_ROUND = "This deck makes no three words, so you could not finish.";

/** An open market. It keeps no time: whoever shows it runs the clock, and locks it in at zero. */
export default function Market(props: ScreenProps): JSX.Element {
  const selection = createSelection(props);
  const planning = createPlanning(props);
  const [showPrices, setShowPrices] = createSignal(false);
  const swapCount = (): number => swapsOf(props.play).length;
  const outlook = createMemo(() => outlookOf(props.play, planning.rows()));
  // A plan that still lacks its swaps has lost nothing yet, and the advice says what it will gain.
  const gain = (): number | null =>
    outlook().gain < 0 && planning.rows().some((row) => row.offer) ? null : outlook().gain;
  const deck = createMemo(() =>
    [...lettersOf(props.play.deal, stagedHand(props.play))].sort().join(""),
  );
  const list = createMemo(() => props.dictionary.words.data());
  const isDead = createMemo(() => {
    const known = list();
    return known !== undefined && !canFinish(deck(), [], known);
  });

  function nextTap(): string {
    const { upgrade, slot } = selection.selected();
    if (upgrade !== undefined)
      return `tap a card to replace it with ${letterOf(props.play.deal, upgrade)}`;
    return slot === undefined ? "bright cards are spare" : "tap an upgrade, or a new place";
  }

  function putDown(): void {
    selection.clear();
    planning.stopSpelling();
  }

  function reset(): void {
    putDown();
    if (props.tryChange(resetChanges)) announce("Changes reset.");
  }

  onTable("keydown", (event) => event.key === "Escape" && putDown());
  // A card that was picked up means nothing once taps spell, or the deck has changed under it.
  const tapsMean = createMemo(() => (planning.isSpelling() ? "spelling" : deck()));
  createEffect(tapsMean, selection.clear, { defer: true });

  return (
    <div class="market">
      <div class="market-cards">
        <header class="split-row">
          <h2>Upgrades</h2>
          <button
            type="button"
            class="link"
            aria-haspopup="dialog"
            onClick={() => setShowPrices(true)}
          >
            {nextPrice(swapCount())}
          </button>
        </header>
        <Upgrades
          play={props.play}
          planning={planning}
          selection={selection}
          pointAt={props.pointAt}
        />
        <header class="split-row">
          <h2>Your deck</h2>
          <Show
            when={planning.isSpelling()}
            fallback={
              <span class="muted">
                <Prose text={nextTap()} />
              </span>
            }
          >
            <span class="muted">tap any cards to spell</span>
            <button type="button" class="offer" onClick={planning.stopSpelling}>
              Done
            </button>
          </Show>
        </header>
        <StagedDeck
          play={props.play}
          planning={planning}
          selection={selection}
          pointAt={props.pointAt}
        />
      </div>
      <div class="market-plan">
        <header class="split-row">
          <h2>Plan round {(props.play.moves.length + 3) / 2}</h2>
          <span class="muted">{`scores ${outlook().points} · last round ${outlook().lastRound}`}</span>
        </header>
        <PlanRows play={props.play} planning={planning} />
        <Notice
          warning={props.refusal ?? (isDead() ? NO_ROUND : undefined)}
          hint={planning.advice()}
        />
        <Ledger bank={props.state.score} spend={spendOf(props.play)} gain={gain()} />
        <div class="actions">
          <button type="button" class="button" onClick={reset}>
            Reset changes
          </button>
          <MainButton onPress={() => props.tryChange((play) => lockIn(play, Date.now()))}>
            Lock in changes
          </MainButton>
        </div>
      </div>
      <Show when={showPrices()}>
        <Dialog title="Swap prices" onClose={() => setShowPrices(false)}>
          <PriceList next={swapCount()} />
          <p class="muted">Only the swaps that you lock in are paid for. Rearranging is free.</p>
        </Dialog>
      </Show>
    </div>
  );
}
