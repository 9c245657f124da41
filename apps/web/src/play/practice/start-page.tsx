import type { JSX } from "@solidjs/web";
import { type GameId, isFinished, RULES } from "@wordhand/engine/games";
import { createEffect, Show } from "solid-js";
import { FIRST_GAME } from "../../shared/games.ts";
import { navigate } from "../../shared/ui/address.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { TaskButton } from "../../shared/ui/forms.tsx";
import { GameChoice } from "../../shared/ui/navigation.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { dealPractice, fetchDealingLists, isTimed, latestPractice } from "../deals/practice.ts";
import { VIEWS } from "../games/views.tsx";

const CLOCKS = { timed: "Timed markets", untimed: "Untimed markets" } as const;

export default function StartPage(props: { game?: GameId }): JSX.Element {
  const game = (): GameId => props.game ?? FIRST_GAME;
  // Fetched while the page is read, so that New deal has nothing to wait for.
  createEffect(
    game,
    (chosen) => void Promise.allSettled([fetchDealingLists(), VIEWS[chosen].Table.preload()]),
  );
  return (
    <Page title="Practice">
      <GameChoice game={game()} pathOf={(other) => `/practice/${other}`} />
      <section class="panel">
        <h2>As many deals as you like</h2>
        <p>
          Nothing here is ranked, and it works offline. You see the better words as soon as you
          finish
          {RULES[game()].hasGold && ", and can ask for a hint at any point"}.
        </p>
        <Show when={VIEWS[game()].hasClock}>
          <Choice
            legend="Clock"
            options={CLOCKS}
            value={isTimed.value() ? "timed" : "untimed"}
            onChange={(clock) => isTimed.update(() => clock === "timed")}
          />
        </Show>
        <TaskButton kind="primary" onPress={() => dealPractice(game()).then(navigate)}>
          New deal
        </TaskButton>
        <Show when={latestPractice(game())}>
          {(last) => (
            <a class="button" href={`/${last().seat}`}>
              {isFinished(last()) ? "Review your last game" : "Continue your last game"}
            </a>
          )}
        </Show>
      </section>
    </Page>
  );
}
