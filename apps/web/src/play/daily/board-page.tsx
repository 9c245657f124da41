import type { JSX } from "@solidjs/web";
import {
  type BoardScope,
  type Day,
  RATED_GAME,
  readScope,
  rungsOf,
  scopeName,
} from "@wordhand/engine";
import { GAMES, type GameId } from "@wordhand/engine/games";
import { Show } from "solid-js";
import { Leaderboard } from "../../people/boards/leaderboard.tsx";
import { usualBoard } from "../../people/boards/scope-choice.tsx";
import { FIRST_GAME, type GameDay, gameDayKey } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { address, navigate, searchParam } from "../../shared/ui/address.ts";
import { dayName } from "../../shared/ui/format.ts";
import { GameChoice } from "../../shared/ui/navigation.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { AttemptList } from "../attempts/attempt-list.tsx";
import { createOwnAttempts } from "../attempts/own-attempts.ts";
import { createDeal } from "../deals/daily.ts";
import { PlayDeal } from "../deals/playing-again.tsx";
import { VIEWS } from "../games/views.tsx";

export default function BoardPage(props: { game?: GameId; day?: Day }): JSX.Element {
  const on = (): GameDay => ({ game: props.game ?? FIRST_GAME, day: props.day ?? today() });
  const deal = createDeal(on, VIEWS);
  const attempts = createOwnAttempts(on);
  const scope = (): BoardScope => {
    if (address().pathname.startsWith("/leagues/everyone")) return { kind: "week" };
    return readScope(searchParam("among")) ?? usualBoard();
  };
  /** Divisions and The League are the rated game's alone. */
  function pathOf(game: GameId, among: BoardScope): string {
    const isKept = game === RATED_GAME || (among.kind !== "week" && among.kind !== "divisions");
    const path = `/boards/${props.day ? gameDayKey({ ...on(), game }) : game}`;
    return isKept ? `${path}?among=${scopeName(among)}` : path;
  }
  return (
    <Page
      wide
      title="Boards"
      caption={`${GAMES[on().game].title} · ${dayName(on().day)}`}
      under="Boards"
    >
      <div class="column">
        <GameChoice game={on().game} pathOf={(game) => pathOf(game, scope())} />
        <Leaderboard
          on={on()}
          scope={scope()}
          hasPlayed={attempts.best() !== undefined}
          rungs={rungsOf(GAMES[on().game], deal.data()?.targets)}
          onScope={(among) => navigate(pathOf(on().game, among), { replace: true })}
        />
      </div>
      <div class="column">
        <Show when={deal.data()} keyed>
          {(dealt) => (
            <>
              <AttemptList attempts={attempts} deal={dealt} />
              <PlayDeal
                on={dealt}
                isAgain={attempts.best() !== undefined}
                href={`/play/${props.day ? gameDayKey(dealt) : dealt.game}`}
              />
            </>
          )}
        </Show>
      </div>
    </Page>
  );
}
