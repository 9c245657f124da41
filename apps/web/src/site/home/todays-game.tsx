import type { JSX } from "@solidjs/web";
import { addDays, gradeOf, rungsOf } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { createMemo, Show } from "solid-js";
import type { Row } from "../../people/groups/row-text.ts";
import { firstTryOn } from "../../play/attempts/first-try.ts";
import { topScore } from "../../play/attempts/own-attempts.ts";
import { createDeal } from "../../play/deals/daily.ts";
import { isUnderway } from "../../play/deals/playing-again.tsx";
import { VIEWS } from "../../play/games/views.tsx";
import { savedGameAt } from "../../play/table/saved-games.ts";
import { isNewTo } from "../../play/table/tutorial-offer.tsx";
import { FIRST_GAME, type GameDay, gameDayKey } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { me, streakOf, summaryOf } from "../../shared/server/identity.ts";
import { finishedAttempts } from "../../shared/storage/finished-attempts.ts";
import { GameCard, type OwnGame } from "./game-card.tsx";

/** A game's card, filled in from the player's profile and from what this device has played since. */
export function TodaysGame(props: { game: GameId; leader?: Row }): JSX.Element {
  const on = (): GameDay => ({ game: props.game, day: today() });
  const yesterday = (): GameDay => ({ game: props.game, day: addDays(today(), -1) });
  const deal = createDeal(on);
  const isOnDeal = (other: GameDay): boolean => gameDayKey(other) === gameDayKey(on());
  const local = createMemo(() => finishedAttempts().filter(isOnDeal));
  const best = createMemo(() => {
    const here = topScore(local().filter(({ status }) => status === "ranked"));
    const scores = [here, summaryOf(on())?.best].filter((score) => typeof score === "number");
    return scores.length > 0 ? Math.max(...scores) : undefined;
  });

  function state(): string {
    if (best() !== undefined) return `Best ${best()}`;
    if (local().some(({ status }) => status === "waiting")) return "Waiting to send";
    return isUnderway(on()) ? "In play" : "Not played";
  }

  function action(): string {
    if (isUnderway(on())) return "Continue";
    if (savedGameAt(gameDayKey(on()))) return "See your result";
    if (local().length > 0 || summaryOf(on())?.attempts) return "Play again";
    const hasBegun = firstTryOn(on()) !== undefined;
    return hasBegun || isNewTo(props.game) || props.game !== FIRST_GAME
      ? "Play"
      : "Play your first try";
  }

  function note(): JSX.Element {
    if (isUnderway(yesterday()))
      return <a href={`/play/${gameDayKey(yesterday())}`}>Finish yesterday's game</a>;
    if (props.leader) return <Rival leader={props.leader} best={best()} />;
    if (props.game === FIRST_GAME || !me()) return RULES[props.game].description;
    return streakOf(props.game) > 0 && `${streakOf(props.game)}-day streak`;
  }

  const own = createMemo((): OwnGame => {
    const score = best();
    const rungs = rungsOf(RULES[props.game], deal.data()?.targets);
    return {
      state: state(),
      grade: score === undefined ? undefined : gradeOf(rungs, score),
      action: action(),
      href: `/play/${isUnderway(yesterday()) ? gameDayKey(on()) : props.game}`,
      isNew: Boolean(VIEWS[props.game].Tutorial) && isNewTo(props.game),
      note: note(),
    };
  });
  return (
    <GameCard
      game={props.game}
      gold={deal.data()?.targets?.everyday}
      isMain={props.game === FIRST_GAME}
      own={own()}
    />
  );
}

function Rival(props: { leader: Row; best: number | undefined }): JSX.Element {
  return (
    <>
      <bdi>{props.leader.player.name}</bdi> has {props.leader.score}.
      <Show when={props.best !== undefined && props.best > (props.leader.score ?? 0)}>
        {" "}
        You are ahead!
      </Show>
    </>
  );
}
