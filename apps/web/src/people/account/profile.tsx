import "./account.css";
import type { JSX } from "@solidjs/web";
import type { Player, Profile } from "@wordhand/worker/api";
import { type Accessor, type ParentProps, Show } from "solid-js";
import { createProfileQuery } from "../../shared/server/session.ts";
import { profile } from "../../shared/storage/current-player.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { Pending } from "../../shared/ui/fallbacks.tsx";

interface WithProfileProps {
  /** Said to a visitor who has never played. */
  invitation: string;
  children(profile: Accessor<Profile>): JSX.Element;
}

export function WithProfile(props: WithProfileProps): JSX.Element {
  const query = createProfileQuery();
  // A browser with nothing stored may yet have a cookie.
  const isKnown = (): boolean =>
    profile() === null ? query.data() !== undefined : profile() !== undefined;
  return (
    <Show when={isKnown()} fallback={<Pending query={query} label="One moment…" />}>
      <Show
        when={profile()}
        fallback={
          <section class="panel pending">
            <p>{props.invitation}</p>
            <a class="button primary" href="/">
              Play today's deal
            </a>
            <a href="/sign-in">Played before? Sign in</a>
          </section>
        }
      >
        {(known) => (
          <Show when={known().player.id} keyed>
            {(_) => props.children(known)}
          </Show>
        )}
      </Show>
    </Show>
  );
}

export function OwnName(props: ParentProps<{ player: Player; note: string }>): JSX.Element {
  return (
    <div class="own-name">
      <Avatar player={props.player} />
      <div>
        <h2 class="headline">
          <bdi>{props.player.name}</bdi>
        </h2>
        <p class="muted">{props.note}</p>
      </div>
      {props.children}
    </div>
  );
}
