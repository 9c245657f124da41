/** The screens on either side of a market, where no clock runs. */

import type { JSX } from "@solidjs/web";
import { MARKET_MS, MARKET_SIZE } from "@wordhand/engine/decks";
import { createMemo, For, onSettled, Repeat } from "solid-js";
import { counted } from "../../../../shared/ui/format.ts";
import { LetterCard } from "../../../../shared/ui/letter-cards.tsx";
import { announce } from "../../../../shared/ui/page.tsx";
import { MainButton } from "../../../table/parts.tsx";
import { letterOf, type ScreenProps } from "../common/play.ts";
import { PriceList } from "../common/reference.tsx";
import { Swaps } from "../common/working.tsx";
import { Ledger } from "./ledger.tsx";
import { startMarket, startNextRound } from "./moves.ts";

export function Intro(props: ScreenProps): JSX.Element {
  return (
    <div class="interlude">
      <h2>That round scored {props.state.steps.at(-1)?.points}</h2>
      <div class="cards upgrades" role="img" aria-label={`${MARKET_SIZE} cards, face down`}>
        <Repeat count={MARKET_SIZE}>
          {(index) => <span class="card back" style={{ "--order": index }} />}
        </Repeat>
      </div>
      <p>
        Plan your next words, and swap for the letters that they need: tap an upgrade then a card,
        or drag it there.{" "}
        {props.play.timed
          ? "After two minutes your swaps lock in by themselves. Prices do not rise with time."
          : "There is no clock."}
      </p>
      <PriceList />
      <MainButton
        takesEnter
        onPress={() => props.tryChange((play) => startMarket(play, Date.now()))}
      >
        Start Market
      </MainButton>
    </div>
  );
}

export function Summary(props: ScreenProps): JSX.Element {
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
          {(card) => <LetterCard letter={letterOf(props.play.deal, card)} />}
        </For>
      </ul>
      <Ledger bank={props.state.score + spend()} spend={spend()} />
      <MainButton takesEnter onPress={() => props.tryChange(startNextRound)}>
        Start next round
      </MainButton>
    </div>
  );
}
