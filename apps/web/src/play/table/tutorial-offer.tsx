import type { JSX } from "@solidjs/web";
import type { GameId } from "@wordhand/engine/games";
import * as v from "valibot";
import { profile, streakOf } from "../../shared/storage/current-player.ts";
import { playerList } from "../../shared/storage/player-storage.ts";

/** The games whose tutorial the player has taken, skipped, or passed by playing. */
const dismissed = playerList("tutorials", v.string());

export function hasPlayed(game: GameId): boolean {
  return streakOf(game) > 0 || Boolean(profile()?.lastDays[game]);
}

export function isNewTo(game: GameId): boolean {
  return !dismissed.value().includes(game) && !hasPlayed(game);
}

export function dismissTutorial(game: GameId): void {
  dismissed.update((games) => (games.includes(game) ? games : [...games, game]));
}

export function TutorialOffer(props: { game: GameId }): JSX.Element {
  return (
    <div class="coach">
      <p>
        New here? <a href={`/tutorial/${props.game}`}>Learn in a minute</a>
      </p>
      <button type="button" class="link" onClick={() => dismissTutorial(props.game)}>
        Skip
      </button>
    </div>
  );
}
