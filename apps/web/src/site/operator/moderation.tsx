import type { JSX } from "@solidjs/web";
import { api } from "../../shared/server/api.ts";
import { createApiQuery } from "../../shared/server/api-query.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { TaskButton } from "../../shared/ui/forms.tsx";
import type { PlayerTools } from "./players.tsx";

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
  async function setHidden(hidden: boolean): Promise<void> {
    await api("PUT /operator/hidden", { ...inputs(), body: { players: [props.player], hidden } });
    props.tools.onChange([props.player], { hidden });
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
            <TaskButton onPress={() => setHidden(!found().hidden)}>
              {found().hidden ? "Show on boards" : "Hide from boards"}
            </TaskButton>
          </>
        )}
      </Fetched>
    </Dialog>
  );
}
