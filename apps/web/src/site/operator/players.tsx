/** Players whom the operator has looked for: by name, or because their games are worth a look. */
import type { JSX } from "@solidjs/web";
import { GAMES } from "@wordhand/engine/games";
import type { FoundPlayer, Moderated, Suspects } from "@wordhand/worker/api";
import { createSignal, For, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createApiQuery } from "../../shared/server/api-query.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted, dayName } from "../../shared/ui/format.ts";
import { FieldForm, TaskButton } from "../../shared/ui/forms.tsx";
import { inBatches, Selection } from "./selection.tsx";

type Change = { name?: string; hidden?: boolean };

export interface PlayerTools {
  token: string;
  /** What the operator has done to each player since their list was fetched. */
  changed: Record<string, Change>;
  onChange(ids: string[], change: Change): void;
  onOpen(player: string): void;
}

function setHidden(tools: PlayerTools, ids: string[], hidden: boolean): Promise<void> {
  return inBatches(ids, async (players) => {
    await api("PUT /operator/hidden", { token: tools.token, body: { players, hidden } });
    tools.onChange(players, { hidden });
  });
}

function PlayerList<Row extends Moderated>(props: {
  rows: Row[];
  tools: PlayerTools;
  evidence?: (row: Row) => string;
}): JSX.Element {
  const nameOf = ({ player }: Row): string => props.tools.changed[player.id]?.name ?? player.name;
  return (
    <Selection
      rows={props.rows}
      idOf={({ player }) => player.id}
      labelOf={nameOf}
      actions={(ids) => (
        <>
          <TaskButton kind="small" onPress={() => setHidden(props.tools, ids(), true)}>
            Hide
          </TaskButton>
          <TaskButton kind="small" onPress={() => setHidden(props.tools, ids(), false)}>
            Show
          </TaskButton>
        </>
      )}
    >
      {(row) => (
        <>
          <div>
            <button type="button" class="link" onClick={() => props.tools.onOpen(row.player.id)}>
              <bdi>{nameOf(row)}</bdi>
            </button>
            <p class="muted">{props.evidence?.(row)}</p>
          </div>
          <Show when={props.tools.changed[row.player.id]?.hidden ?? row.hidden}>
            <span class="badge">Hidden</span>
          </Show>
        </>
      )}
    </Selection>
  );
}

/** One player, and the two things that an operator can do about them. */
export function Moderation(props: {
  tools: PlayerTools;
  player: string;
  onClose(): void;
}): JSX.Element {
  const inputs = (): { id: string; token: string } => ({
    id: props.player,
    token: props.tools.token,
  });
  const state = createApiQuery("GET /operator/players/{id}", inputs);
  async function resetName(): Promise<void> {
    const { player } = await api("DELETE /operator/players/{id}/name", inputs());
    props.tools.onChange([props.player], { name: player.name });
    state.reload();
  }
  return (
    <Dialog title="Player" onClose={props.onClose}>
      <Fetched query={state} label="Finding the player…">
        {(found) => (
          <>
            <div role="status">
              <p class="headline">
                <bdi>{found().player.name}</bdi>
              </p>
              <p class="muted">
                {found().player.id} · {found().hidden ? "hidden from boards" : "shown on boards"}
              </p>
            </div>
            <TaskButton onPress={resetName}>Reset the name</TaskButton>
            <TaskButton
              onPress={() =>
                setHidden(props.tools, [props.player], !found().hidden).then(state.reload)
              }
            >
              {found().hidden ? "Show on boards" : "Hide from boards"}
            </TaskButton>
          </>
        )}
      </Fetched>
    </Dialog>
  );
}

function lastPlay({ lastPlayed: last }: FoundPlayer): string {
  return last ? `${last.score} in ${GAMES[last.game].title}, ${dayName(last.day)}` : "No score yet";
}

export function SearchPanel(props: { tools: PlayerTools }): JSX.Element {
  const [found, setFound] = createSignal<FoundPlayer[]>();
  async function search(text: string): Promise<void> {
    const inputs = { token: props.tools.token, body: { text } };
    setFound((await api("POST /operator/players/search", inputs)).players);
  }
  return (
    <section class="panel" aria-label="Find a player">
      <FieldForm label="A player's name or id" action="Find" onSubmit={search} />
      <Show when={found()} keyed>
        {(rows) => (
          <Show when={rows.length > 0} fallback={<p role="status">Nobody has that name.</p>}>
            <PlayerList rows={rows} tools={props.tools} evidence={lastPlay} />
          </Show>
        )}
      </Show>
    </section>
  );
}

function firstTries({ game, days }: Suspects["nearPerfect"][number]): string {
  const tries = days.map(({ day, first, perfect }) =>
    first === null ? `${dayName(day)} given up` : `${dayName(day)} ${first} of ${perfect ?? "?"}`,
  );
  return `${GAMES[game].title}: ${tries.join(" · ")}`;
}

export function SuspectsPanel(props: { tools: PlayerTools }): JSX.Element {
  const [found, setFound] = createSignal<Suspects>();
  const look = async (): Promise<unknown> =>
    setFound(await api("GET /operator/suspects", { token: props.tools.token }));
  return (
    <section class="panel" aria-label="Worth a look">
      <header class="split-row">
        <h2>Worth a look</h2>
        <TaskButton kind="small" onPress={look}>
          {found() ? "Look again" : "Look"}
        </TaskButton>
      </header>
      <p class="muted">
        Games that may not be a player's own. This is not proof: experts score highly, and a class
        may play together.
      </p>
      <Show when={found()} keyed>
        {({ nearPerfect, copied }) => (
          <>
            <Show when={nearPerfect.length + copied.length === 0}>
              <p role="status">Nobody stands out.</p>
            </Show>
            <Show when={nearPerfect.length > 0}>
              <h3>First tries at 95% of perfect, on three of their last five days</h3>
              <PlayerList rows={nearPerfect} tools={props.tools} evidence={firstTries} />
            </Show>
            <For each={copied}>
              {({ game, day, score, count, players }) => (
                <>
                  <h3>
                    {counted(count, "new player")} sent the same game: {score} in{" "}
                    {GAMES[game].title}, {dayName(day)}
                  </h3>
                  <PlayerList rows={players} tools={props.tools} />
                </>
              )}
            </For>
          </>
        )}
      </Show>
    </section>
  );
}
