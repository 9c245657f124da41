import type { JSX } from "@solidjs/web";
import { createSignal } from "solid-js";
import type { GameDay } from "../../shared/games.ts";
import { Leaderboard } from "./leaderboard.tsx";
import { createLiveBoard, EVERYONE } from "./live-board.ts";
import { ScopeChoice } from "./scope-choice.tsx";
import { Standing } from "./standing.tsx";

/** The boards under a result. `best` is the player's best ranked score on that deal. */
export function ResultBoards(props: { on: GameDay; best: number | undefined }): JSX.Element {
  const [scope, setScope] = createSignal(EVERYONE);
  const board = createLiveBoard(
    () => props.on,
    () => props.best,
    scope,
  );
  return (
    <>
      <Standing board={board} />
      <Leaderboard board={board} on={props.on}>
        <ScopeChoice game={props.on.game} value={scope()} onChange={setScope} />
      </Leaderboard>
    </>
  );
}
