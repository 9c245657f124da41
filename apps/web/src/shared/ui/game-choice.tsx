import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { byGame, GAMES, type GameId } from "@wordhand/engine/games";
import { Choice } from "./choice.tsx";

const TITLES = byGame((game) => GAMES[game].title);

/** Goes to the same page for another game. */
export function GameChoice(props: { game: GameId; pathOf(game: GameId): string }): JSX.Element {
  const navigate = useNavigate();
  return (
    <Choice
      legend="Game"
      options={TITLES}
      value={props.game}
      onChange={(game) => navigate(props.pathOf(game), { replace: true })}
    />
  );
}
