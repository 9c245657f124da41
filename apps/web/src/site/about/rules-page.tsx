import { useParams } from "@solidjs/router";
import { dynamic, type JSX } from "@solidjs/web";
import { ATTEMPT_LIMIT, addDays, closeOf, startOf } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import { VIEWS } from "../../play/games/views.tsx";
import { FIRST_GAME } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { localTime } from "../../shared/ui/format.ts";
import { GameChoice } from "../../shared/ui/navigation.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { GradeRules } from "./grade-rules.tsx";

export default function RulesPage(): JSX.Element {
  const params = useParams<{ game?: GameId }>();
  const game = (): GameId => params.game ?? FIRST_GAME;
  const Rules = dynamic(() => VIEWS[game()].Rules);
  return (
    <Page title="How to play">
      <GameChoice game={game()} pathOf={(other) => `/rules/${other}`} />
      <Rules />
      <GradeRules game={game()} />
      <section class="panel">
        <h2>Days and ranks</h2>
        <p>
          Everyone gets the same deal, new each day at {localTime(startOf(addDays(today(), 1)))}{" "}
          your time. A game still counts for its own day if you finish by{" "}
          {localTime(closeOf(today()))}.
        </p>
        <p>
          You have {ATTEMPT_LIMIT} attempts a day, and the best is your score. The server replays
          each one before it counts. Equal scores share a rank; speed never matters. Your streak is
          the days in a row on which you have finished a game.
        </p>
      </section>
    </Page>
  );
}
