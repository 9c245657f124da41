import type { JSX } from "@solidjs/web";
import type { Moderated } from "@wordhand/worker/api";
import { createQuery } from "../../shared/server/query.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { TaskButton } from "../../shared/ui/forms.tsx";
import type { Desk } from "./desk.ts";

/** One player, and the two things that an operator can do about them. */
export function Moderation(props: { desk: Desk; player: string; onClose(): void }): JSX.Element {
  const path = (): string => `/players/${encodeURIComponent(props.player)}`;
  const state = createQuery(path, (key) => props.desk<Moderated>("GET", key));
  const change = (method: string, part: string, body?: object): Promise<void> =>
    props.desk(method, `${path()}/${part}`, body).then(state.reload);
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
            <TaskButton onPress={() => change("DELETE", "name")}>Reset the name</TaskButton>
            <TaskButton onPress={() => change("PUT", "hidden", { hidden: !found().hidden })}>
              {found().hidden ? "Show on boards" : "Hide from boards"}
            </TaskButton>
          </>
        )}
      </Fetched>
    </Dialog>
  );
}
