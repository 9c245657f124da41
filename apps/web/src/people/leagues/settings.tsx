import type { JSX } from "@solidjs/web";
import type { Scoring } from "@wordhand/engine/leagues";
import type { LeagueChange, LeagueTable } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { NameReport } from "../../shared/reports/names-and-words.tsx";
import { api } from "../../shared/server/api.ts";
import { refreshProfile } from "../../shared/server/session.ts";
import { me } from "../../shared/storage/current-player.ts";
import { navigate } from "../../shared/ui/address.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { Confirm } from "../../shared/ui/dialog.tsx";
import { FieldForm, TaskButton } from "../../shared/ui/forms.tsx";
import { createTask, Failure } from "../../shared/ui/task.tsx";

export function scoringText({ attempt, days }: Scoring): string {
  return `Each day's ${attempt} attempt counts, ${days === 7 ? "Monday to Sunday" : "on the best five days of seven"}.`;
}

const ATTEMPTS = { best: "Best attempt", first: "First attempt" } as const;
const DAYS = { all: "All seven days", five: "Best five days" } as const;

interface SettingsProps {
  /** This week's, whose rows are the members. */
  table: LeagueTable;
  onChanged(): void;
}

function OwnerPanel(props: SettingsProps): JSX.Element {
  const scoring = (): Scoring => props.table.league.nextScoring;
  const league = (): string => props.table.league.id;
  const change = (body: LeagueChange): Promise<void> =>
    api("PATCH /leagues/{league}", { league: league(), body }).then(props.onChanged);
  const remove = (player: string): Promise<void> =>
    api("DELETE /leagues/{league}/members/{player}", { league: league(), player }).then(
      props.onChanged,
    );
  const letBack = (player: string): Promise<void> =>
    api("DELETE /leagues/{league}/removed/{player}", { league: league(), player }).then(
      props.onChanged,
    );
  const replaceInvite = (): Promise<void> =>
    api("POST /leagues/{league}/invite", { league: league() }).then(props.onChanged);
  const rescoring = createTask();
  const rescore = (part: Partial<Scoring>): Promise<void> =>
    rescoring.run(() => change({ scoring: { ...scoring(), ...part } }));
  return (
    <>
      <FieldForm
        label="League name"
        initial={props.table.league.name}
        action="Rename"
        onSubmit={(name) => change({ name })}
      />
      <p class="muted">Scoring, from next week</p>
      <Choice
        legend="Which attempt counts"
        options={ATTEMPTS}
        value={scoring().attempt}
        onChange={(attempt) => rescore({ attempt })}
      />
      <Choice
        legend="Which days count"
        options={DAYS}
        value={scoring().days === 7 ? "all" : "five"}
        onChange={(days) => rescore({ days: days === "all" ? 7 : 5 })}
      />
      <Failure task={rescoring} />
      <ul class="listing" aria-label="Members">
        <For each={props.table.rows.filter(({ you }) => !you)} keyed={({ player }) => player.id}>
          {(row) => (
            <li>
              <bdi>{row().player.name}</bdi>
              <Confirm
                label="Remove"
                spoken={`Remove ${row().player.name}`}
                question="Remove this member?"
                answer="Remove member"
                onConfirm={() => remove(row().player.id)}
              >
                <bdi>{row().player.name}</bdi> leaves this week's table, and stays out until you let
                them back.
              </Confirm>
            </li>
          )}
        </For>
        <For each={props.table.removed} keyed={({ id }) => id}>
          {(player) => (
            <li>
              <span>
                <bdi>{player().name}</bdi> <small>was removed</small>
              </span>
              <TaskButton kind="small" onPress={() => letBack(player().id)}>
                Let back <span class="sr-only">{player().name}</span>
              </TaskButton>
            </li>
          )}
        </For>
      </ul>
      <div class="links">
        <Confirm
          label="Replace the invite link"
          question="Replace the invite link?"
          answer="Replace it"
          onConfirm={replaceInvite}
        >
          The old link stops working. Members stay.
        </Confirm>
      </div>
    </>
  );
}

/** What is in a mini-league's menu. */
export function Settings(props: SettingsProps): JSX.Element {
  const isOwner = (): boolean => props.table.league.owner === me()?.id;
  async function leave(): Promise<void> {
    await api("DELETE /leagues/{league}/members/{player}", {
      league: props.table.league.id,
      player: me()?.id ?? "",
    });
    refreshProfile().catch(() => {});
    navigate("/people", { replace: true });
  }
  const aftermath = (): string => {
    if (props.table.league.members === 1) return "You are its last member, so it will end.";
    return `${isOwner() ? "Another member will take it over. " : ""}You can join again with its invite link.`;
  };
  return (
    <>
      <Show when={isOwner()}>
        <OwnerPanel table={props.table} onChanged={props.onChanged} />
      </Show>
      <div class="links">
        <Confirm
          label="Leave this league"
          question="Leave this league?"
          answer="Leave"
          onConfirm={leave}
        >
          {aftermath()}
        </Confirm>
      </div>
      <NameReport rows={props.table.rows} />
    </>
  );
}
