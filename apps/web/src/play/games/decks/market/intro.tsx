import type { JSX } from "@solidjs/web";
import { MARKET_SIZE } from "@wordhand/engine/decks";
import { Repeat } from "solid-js";
import { MainButton } from "../../../table/main-button.tsx";
import { PriceList } from "../common/reference.tsx";
import type { SceneProps } from "../common/scene.ts";
import { startMarket } from "./moves.ts";

export function Intro(props: SceneProps): JSX.Element {
  return (
    <div class="interlude">
      <h2>That round scored {props.state.steps.at(-1)?.points}</h2>
      <div class="cards upgrades" role="img" aria-label={`${MARKET_SIZE} cards, face down`}>
        <Repeat count={MARKET_SIZE}>
          {(index) => <span class="card back" style={{ "--order": index }} />}
        </Repeat>
      </div>
      <p>
        Tap an upgrade, then the card that it should replace for good. Swaps are paid from your
        bank. {props.play.timed ? "You have two minutes." : "There is no clock."}
      </p>
      <PriceList />
      <MainButton onPress={() => props.act((play) => startMarket(play, Date.now()))}>
        Start Market
      </MainButton>
    </div>
  );
}
