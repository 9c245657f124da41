import { useParams, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { type Day, rungsOf } from "@wordhand/engine";
import { GAMES, type GameId } from "@wordhand/engine/games";
import { Show } from "solid-js";
import { Leaderboard } from "../../people/boards/leaderboard.tsx";
import { readScope } from "../../people/boards/live-board.ts";
import { usualBoard } from "../../people/boards/scope-choice.tsx";
import { FIRST_GAME, type GameDay, gameDayKey } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { dayName } from "../../shared/ui/format.ts";
import { GameChoice } from "../../shared/ui/navigation.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { AttemptList } from "../attempts/attempt-list.tsx";
import { createOwnAttempts, ownScores } from "../attempts/own-attempts.ts";
import { createDeal } from "../deals/daily.ts";
import { PlayDeal } from "../deals/playing-again.tsx";

export default function BoardPage(): JSX.Element {
  const params = useParams<{ game?: GameId; day?: Day }>();
  const on = (): GameDay => ({ game: params.game ?? FIRST_GAME, day: params.day ?? today() });
  const deal = createDeal(on);
  const attempts = createOwnAttempts(on);
  const [search, setSearch] = useSearchParams<{ among?: string }>();
  return (
    <Page wide title={`${GAMES[on().game].title} · ${dayName(on().day)}`}>
      <div class="column">
        <GameChoice
          game={on().game}
          pathOf={(game) => `/boards/${params.day ? gameDayKey({ ...on(), game }) : game}`}
        />
        <Leaderboard
          on={on()}
          own={ownScores(attempts)}
          rungs={rungsOf(GAMES[on().game], deal.data()?.targets)}
          scope={readScope(search.among) ?? usualBoard()}
          onScope={(among) => setSearch({ among }, { replace: true })}
        />
      </div>
      <div class="column">
        <Show when={deal.data()} keyed>
          {(dealt) => (
            <>
              <AttemptList attempts={attempts} deal={dealt} />
              <PlayDeal on={dealt} href={`/play/${params.day ? gameDayKey(dealt) : dealt.game}`} />
            </>
          )}
        </Show>
        <div class="actions">
          <a class="button" href={`/archive/${on().game}/${on().day.slice(0, 7)}`}>
            Past days
          </a>
          <a class="button" href="/leagues/everyone">
            The League
          </a>
        </div>
      </div>
    </Page>
  );
}
