/** What lies above the player's cards from a market's introduction to its summary. */
import "./market.css";
import type { JSX } from "@solidjs/web";
import { MARKET_MS, SWAP_PRICES } from "@wordhand/engine/decks";
import { createEffect, createMemo, onSettled, Show } from "solid-js";
import { counted } from "../../../../shared/ui/format.ts";
import { createIsPainted } from "../../../../shared/ui/frames.ts";
import { announce } from "../../../../shared/ui/page.tsx";
import { type CardRole, Hand } from "../../../table/hand.tsx";
import { onTable } from "../../../table/keys.ts";
import { MainButton, Notice } from "../../../table/parts.tsx";
import { type Card, letterOf, lettersOf } from "../../../table/rack.ts";
import { marketCards, type Play, phaseOf, type Screen } from "../common/play.ts";
import { Swaps } from "../common/working.tsx";
import { deadEnd } from "../round/moves.ts";
import { stagedHand, startMarket, startNextRound, swapsOf } from "./moves.ts";
import { neededCards, wantedCards } from "./plan.ts";
import { PlanRows } from "./plan-rows.tsx";
import { createPlanning } from "./planning.ts";
import { createSelection } from "./selection.ts";

interface MarketProps {
  screen: Screen;
  /** Told what the player's own cards are for, since they belong to the table and outlast this. */
  onRole(role: CardRole | undefined): void;
}

function nextPrice(swaps: number): string {
  const price = SWAP_PRICES[swaps];
  if (price === undefined) return "sold out";
  return price ? `next swap costs ${price}` : "first swap free";
}

/** The letter that a bought card replaces. */
function replacedBy(play: Play, bought: Card): string | undefined {
  const swap = swapsOf(play).find((one) => one.in === bought);
  return swap && letterOf(play, swap.out);
}

/** Its cards are drawn face down while the introduction is read, so that starting only turns them over. */
function Shop(props: MarketProps): JSX.Element {
  const { screen } = props;
  const selection = createSelection(screen);
  const planning = createPlanning(screen);
  const isPainted = createIsPainted();
  const isOpen = createMemo(() => phaseOf(screen.play) === "market");
  const move = createMemo(() => screen.play.moves.length);
  const forSale = createMemo(() => marketCards(move()));
  const wanted = createMemo(() => wantedCards(screen.play, planning.rows()));
  const needed = createMemo(() => neededCards(planning.rows()));
  const deck = createMemo(() =>
    [...lettersOf(screen.play, stagedHand(screen.play))].sort().join(""),
  );
  const hasSwaps = createMemo(() => swapsOf(screen.play).length > 0);
  const stuck = createMemo(() => {
    const known = screen.dictionary.words.data();
    return known && hasSwaps() ? deadEnd(deck(), [], known) : undefined;
  });

  function press(card: Card, select: () => void): void {
    if (planning.isSpelling()) planning.add(letterOf(screen.play, card));
    else select();
  }

  const shelf: CardRole = {
    lookOf(card) {
      const [replaced, word] = [replacedBy(screen.play, card), wanted().get(card)];
      return {
        picked: selection.selected().forSale === card,
        spent: replaced && `swapped for ${replaced}, press to undo`,
        mark: word && "wanted",
        note: word && `for ${word}`,
      };
    },
    press: (card) => press(card, () => selection.pressForSale(card)),
    drop: selection.drop,
  };

  const own: CardRole = {
    lookOf(card, slot) {
      const word = needed().get(card);
      const isOffered = planning.offer()?.outs.includes(card);
      return {
        picked: selection.selected().slot === slot,
        was: replacedBy(screen.play, card),
        mark: word ? "needed" : isOffered ? "offered" : undefined,
        note: word && `needed for ${word}`,
      };
    },
    press: (card, slot) => press(card, () => selection.pressOwn(slot)),
    drop: selection.drop,
  };

  function nextTap(): string | undefined {
    const { forSale: card, slot } = selection.selected();
    if (card !== undefined) return `Now tap the card to swap for ${letterOf(screen.play, card)}.`;
    if (slot !== undefined) return "Now tap a card for sale, or a new place.";
    if (planning.offer()) return planning.advice() ?? "Press Swap before you lock in.";
    if (planning.isSpelling()) return planning.advice();
    const isUntouched = !hasSwaps() && !screen.isCoached;
    return planning.advice() ?? (isUntouched ? "To swap, tap a card for sale." : undefined);
  }

  onTable("keydown", ({ key }) => {
    if (key !== "Escape") return;
    selection.clear();
    planning.stopSpelling();
  });
  // A card that was picked up means nothing once taps spell, or the cards have changed under it.
  const tapsMean = createMemo(() => (planning.isSpelling() ? "spelling" : deck()));
  createEffect(tapsMean, selection.clear, { defer: true });
  createEffect(isOpen, (open) => props.onRole(open ? own : undefined));

  return (
    <>
      <section class={["shelf", { closed: !isOpen() }]}>
        <header class="split-row">
          <h2>For sale</h2>
          <span>{nextPrice(swapsOf(screen.play).length)}</span>
        </header>
        <div inert={!isOpen()} aria-hidden={isOpen() ? undefined : "true"}>
          <Show when={isPainted() || isOpen()} fallback={<div class="cards" />}>
            <Hand
              label="For sale"
              letters={screen.play.letters}
              cards={forSale()}
              columns={6}
              firstSlot={forSale()[0]}
              role={shelf}
              pointAt={screen.pointAt}
            />
          </Show>
        </div>
        {/* It is on the shelf, well away from Submit Round before it and Lock in changes after. */}
        <Show when={!isOpen()}>
          <MainButton
            takesEnter
            onPress={() => screen.tryChange((play) => startMarket(play, Date.now()))}
          >
            Start Market
          </MainButton>
        </Show>
      </section>
      <Show when={isOpen()} fallback={<Intro screen={screen} />}>
        <PlanRows planning={planning} onRefuse={(reason) => screen.tryChange(() => reason)} />
        <div class="advice">
          <Notice warning={screen.refusal ?? stuck()} hint={nextTap()} />
        </div>
      </Show>
    </>
  );
}

function Intro(props: { screen: Screen }): JSX.Element {
  return (
    <div class="interlude">
      <h2>That round scored {props.screen.state.steps.at(-1)?.points}</h2>
      <p>
        Swap for better letters: tap a card for sale, then one of yours.{" "}
        {props.screen.play.timed && "You have two minutes."}
      </p>
    </div>
  );
}

function Summary(props: MarketProps): JSX.Element {
  const { screen } = props;
  const step = createMemo(() => screen.state.steps.findLast((one) => one.type === "market"));
  const timedOut = (): boolean =>
    screen.play.moves.findLast((move) => move.type === "market")?.ms === MARKET_MS;
  const heading = (): string => {
    const count = step()?.swaps.length;
    return `${timedOut() ? "Time's up" : "Locked in"}: ${count ? counted(count, "swap") : "no swaps"}`;
  };
  onSettled(() => {
    const bought = marketCards(screen.play.moves.length - 1);
    props.onRole({ lookOf: (card) => (bought.includes(card) ? { mark: "bought" } : {}) });
    announce(`${heading()}. Spent ${Math.abs(step()?.points ?? 0)}. Bank ${screen.state.score}.`);
  });

  return (
    <div class="interlude">
      <h2>{heading()}</h2>
      <Swaps step={step()} />
      {/* Whoever was typing when the clock ran out may not have looked up, so Enter does nothing. */}
      <MainButton takesEnter={!timedOut()} onPress={() => screen.tryChange(startNextRound)}>
        Start next round
      </MainButton>
    </div>
  );
}

export default function Market(props: MarketProps): JSX.Element {
  return (
    <>
      <Show
        when={phaseOf(props.screen.play) === "summary"}
        fallback={<Shop screen={props.screen} onRole={props.onRole} />}
      >
        <Summary screen={props.screen} onRole={props.onRole} />
      </Show>
      <h2 class="cards-label">Your cards</h2>
    </>
  );
}
