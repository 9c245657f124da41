import type { JSX } from "@solidjs/web";
import { canFinish, costOfSwaps, SWAP_PRICES } from "@wordhand/engine/decks";
import { createMemo, createSignal, Show } from "solid-js";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { figure } from "../../../../shared/ui/format.ts";
import { announce } from "../../../../shared/ui/page.tsx";
import { CardGrid } from "../../../table/card-grid.tsx";
import { MainButton, Notice } from "../../../table/parts.tsx";
import { CardButton } from "../common/cards.tsx";
import { type Card, letterOf, lettersOf, marketCards, type ScreenProps } from "../common/play.ts";
import { PriceList } from "../common/reference.tsx";
import { lockIn, resetChanges, stagedHand, swapsOf } from "./moves.ts";
import { createSelection } from "./selection.ts";
import { describeWord, TryWord } from "./try-word.tsx";

const NO_ROUND = "This deck makes no three words, so you could not finish.";

function nextPrice(swaps: number): string {
  const price = SWAP_PRICES[swaps];
  if (price === undefined) return "sold out";
  return price ? `next swap costs ${price}` : "first swap is free";
}

export function Market(props: ScreenProps): JSX.Element {
  const selection = createSelection(props);
  const [showPrices, setShowPrices] = createSignal(false);
  const letter = (card: Card): string => letterOf(props.play.deal, card);
  const swapCount = (): number => swapsOf(props.play).length;
  const deck = createMemo(() =>
    [...lettersOf(props.play.deal, stagedHand(props.play))].sort().join(""),
  );
  const list = createMemo(() => props.dictionary.words.data());
  const isDead = createMemo(() => {
    const known = list();
    return known !== undefined && !canFinish(deck(), [], known);
  });
  const verdict = (): string | undefined =>
    describeWord(selection.tried(), deck(), props.dictionary);

  function replaced(upgrade: Card): string | undefined {
    const swap = swapsOf(props.play).find((one) => one.in === upgrade);
    return swap && letter(swap.out);
  }

  function advice(): string {
    const { upgrade, slot } = selection.selected();
    if (selection.spelling()) return "tap any cards to spell";
    if (upgrade !== undefined) return `tap a card to replace it with ${letter(upgrade)}`;
    if (slot !== undefined) return "tap an upgrade, or a new place";
    return swapCount() > 0 ? "tap a swap to undo it" : "tap an upgrade, then a card";
  }

  function reset(): void {
    selection.clear();
    if (props.tryChange(resetChanges)) announce("Changes reset.");
  }

  return (
    <div class="market">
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
      <CardGrid label="Upgrades" cards={marketCards(props.play.moves.length)} columns={6}>
        {(card, index, tabindex) => (
          <CardButton
            card={replaced(card()) ? undefined : card()}
            letter={letter(card())}
            order={index}
            tabindex={tabindex()}
            picked={selection.selected().upgrade === card()}
            spent={replaced(card()) && `swapped for ${replaced(card())}, press to undo`}
            pointedAt={props.pointAt?.includes(card())}
            onPress={() => selection.pressUpgrade(card())}
            onDrop={(slot) => selection.swap(card(), slot)}
          />
        )}
      </CardGrid>
      <header class="split-row">
        <h2>Your deck</h2>
        <span class="muted">{advice()}</span>
      </header>
      <CardGrid
        label="Your deck"
        cards={stagedHand(props.play)}
        columns={5}
        onExchange={selection.move}
      >
        {(card, slot, tabindex) => (
          <CardButton
            card={card()}
            letter={letter(card())}
            was={replaced(card())}
            slot={slot}
            order={0}
            tabindex={tabindex()}
            picked={selection.selected().slot === slot}
            pointedAt={props.pointAt?.includes(card())}
            onPress={() => selection.pressDeck(slot)}
            onDrop={(to) => selection.move(slot, to)}
          />
        )}
      </CardGrid>
      <TryWord
        word={selection.tried()}
        verdict={verdict()}
        spelling={selection.spelling()}
        onChange={selection.setTried}
        onToggle={selection.toggleSpelling}
      />
      <Notice warning={props.refusal ?? (isDead() ? NO_ROUND : undefined)} hint={verdict()} />
      <Ledger bank={props.state.score} spend={costOfSwaps(swapCount())} />
      <div class="actions">
        <button type="button" class="button" onClick={reset}>
          Reset changes
        </button>
        <MainButton onPress={() => props.tryChange((play) => lockIn(play, Date.now()))}>
          Lock in changes
        </MainButton>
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

export function Ledger(props: { bank: number; spend: number }): JSX.Element {
  return (
    <dl class="ledger">
      <div>
        <dt>Your bank</dt>
        <dd>{props.bank}</dd>
      </div>
      <div>
        <dt>Total spend</dt>
        <dd>{figure(-props.spend)}</dd>
      </div>
      <div>
        <dt>After lock</dt>
        <dd>{props.bank - props.spend}</dd>
      </div>
    </dl>
  );
}
