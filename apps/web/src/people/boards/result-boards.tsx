import type { JSX } from "@solidjs/web";
import type { Rung } from "@wordhand/engine";
import { createSignal, Show } from "solid-js";
import * as v from "valibot";
import type { GameDay } from "../../shared/games.ts";
import { hasPeople } from "../../shared/server/identity.ts";
import { playerSignal } from "../../shared/storage/player-storage.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { createGroupsQuery } from "../groups/day-query.ts";
import { GroupPanels } from "../groups/group-panel.tsx";
import { Leaderboard } from "./leaderboard.tsx";
import type { BoardScope, OwnScores } from "./live-board.ts";
import { aheadOf } from "./place-text.ts";
import { usualBoard } from "./scope-choice.tsx";

const AUDIENCES = { own: "Your people", everyone: "Everyone" } as const;

const audience = playerSignal("result-boards", v.picklist(["own", "everyone"]), "own");

interface ResultBoardsProps {
  on: GameDay;
  own: OwnScores;
  rungs: readonly Rung[];
}

function OwnPeople(props: ResultBoardsProps): JSX.Element {
  const day = createGroupsQuery(() => props.on);
  const standing = (): string | undefined => {
    const { beaten = 0, others = 0 } = day.data()?.firstTry ?? {};
    return aheadOf(beaten, others, "first");
  };
  return (
    <Fetched query={day} label="Fetching the scores…">
      {(found) => (
        <>
          <GroupPanels
            groups={found().groups}
            on={props.on}
            rungs={props.rungs}
            onReacted={day.reload}
          />
          <Show when={standing()}>
            <p class="muted hero">{standing()}</p>
          </Show>
        </>
      )}
    </Fetched>
  );
}

/** Nearly everyone sees this every day, and few watch it, so it is asked for again only slowly. */
function Everyone(props: ResultBoardsProps): JSX.Element {
  const [scope, setScope] = createSignal<BoardScope>();
  return <Leaderboard {...props} pace="slow" scope={scope() ?? usualBoard()} onScope={setScope} />;
}

/** The boards under a result: the player's own people, if they have any, before everyone. */
export function ResultBoards(props: ResultBoardsProps): JSX.Element {
  return (
    <>
      <Show when={hasPeople()}>
        <Choice
          legend="Whose scores to show"
          options={AUDIENCES}
          value={audience.value()}
          onChange={(chosen) => audience.update(() => chosen)}
        />
      </Show>
      <Show when={hasPeople() && audience.value() === "own"} fallback={<Everyone {...props} />}>
        <OwnPeople {...props} />
      </Show>
    </>
  );
}
