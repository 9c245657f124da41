import type { JSX } from "@solidjs/web";
import type { Player } from "@wordhand/worker/api";
import { createSignal, For, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { ensurePlayer } from "../../shared/server/session.ts";
import { me } from "../../shared/storage/current-player.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { Confirm, Dialog } from "../../shared/ui/dialog.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted } from "../../shared/ui/format.ts";
import { TaskButton } from "../../shared/ui/forms.tsx";
import { ShareButtons } from "../../shared/ui/share-buttons.tsx";
import { HeadToHead } from "../groups/head-to-head.tsx";

interface FriendsProps {
  /** The size of the group of friends, which the page follows. The list is read again when it changes. */
  known: number | undefined;
  onChanged(): void;
}

export function FriendsPanel(props: FriendsProps): JSX.Element {
  const list = createOwnQuery("GET /friends", () => me() && {}, { stamp: () => props.known });
  const [rival, setRival] = createSignal<Player>();
  return (
    <section class="panel" aria-label="Friends">
      <h2>Friends</h2>
      <p class="muted">Send a link, and you will see each other's scores every day.</p>
      <Show
        when={me()}
        fallback={<TaskButton onPress={ensurePlayer}>Get my invite link</TaskButton>}
      >
        <Fetched query={list} label="Fetching your friends…">
          {(found) => (
            <>
              <ShareButtons
                label="Invite a friend"
                copyLabel="Copy link"
                text={() => found().inviteUrl}
              />
              <details>
                <summary>
                  {found().friends.length > 0
                    ? `Your ${counted(found().friends.length, "friend")} and your link`
                    : "Your link"}
                </summary>
                <ul class="listing">
                  <For each={found().friends} keyed={({ id }) => id}>
                    {(friend) => (
                      <li>
                        <span class="friend">
                          <Avatar player={friend()} /> <bdi>{friend().name}</bdi>
                        </span>
                        <button
                          type="button"
                          class="link"
                          aria-label={`Head to head with ${friend().name}`}
                          onClick={() => setRival(friend())}
                        >
                          Head to head
                        </button>
                        <Confirm
                          label="Remove"
                          spoken={`Remove ${friend().name}`}
                          question="Remove this friend?"
                          answer="Remove friend"
                          onConfirm={() =>
                            api("DELETE /friends/{player}", { player: friend().id }).then(
                              props.onChanged,
                            )
                          }
                        >
                          You and <bdi>{friend().name}</bdi> will leave each other's boards.
                        </Confirm>
                      </li>
                    )}
                  </For>
                </ul>
                <div class="links">
                  <Confirm
                    label="Replace my link"
                    question="Replace your invite link?"
                    answer="Replace it"
                    onConfirm={() => api("POST /friends/invite").then(list.reload)}
                  >
                    The old link stops working. Your friends stay.
                  </Confirm>
                </div>
              </details>
            </>
          )}
        </Fetched>
      </Show>
      <Show when={rival()} keyed>
        {(friend) => (
          <Dialog title={`You and ${friend.name}`} onClose={() => setRival(undefined)}>
            <HeadToHead friend={friend} />
            <p class="muted">On each day that you both play, the better score wins.</p>
          </Dialog>
        )}
      </Show>
    </section>
  );
}
