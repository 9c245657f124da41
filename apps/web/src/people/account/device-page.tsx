import "./account.css";
import type { JSX } from "@solidjs/web";
import type { Player, SignedIn } from "@wordhand/worker/api";
import { Show } from "solid-js";
import { v4 as uuid } from "uuid";
import { api } from "../../shared/server/api.ts";
import { createQuery } from "../../shared/server/query.ts";
import { me } from "../../shared/storage/current-player.ts";
import { address } from "../../shared/ui/address.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { TaskButton } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { createSigningIn } from "./signing-in.tsx";

/** Asks before using the link: a chat app may open it unasked, and a stranger may have sent it. */
export default function DevicePage(): JSX.Element {
  const signingIn = createSigningIn();
  const code = (): string => address().hash.slice(1);
  // The id lets the same code be sent again if the answer is lost.
  const requestId = uuid();
  const owner = createQuery(code, (key) =>
    api("POST /sessions/device/preview", { body: { code: key } }),
  );

  const redeem = (keepGuest: boolean): Promise<SignedIn> =>
    api("POST /sessions/device", { body: { code: code(), requestId, keepGuest } });

  async function signIn({ id }: Player): Promise<void> {
    // Whoever opens their own link is here already, and it stays good for their other device.
    if (id === me()?.id || (await signingIn.begin(redeem))) signingIn.finish();
  }

  return (
    <Page under="You" title="Add this device">
      <section class="panel felt welcome">
        <Fetched query={owner} label="Checking the link…">
          {(player) => (
            <>
              <Avatar player={player()} />
              <h2 class="headline">
                Sign in as <bdi>{player().name}</bdi>?
              </h2>
              <p class="muted">Go on only if you made this link yourself.</p>
              <TaskButton kind="primary" onPress={() => signIn(player())}>
                Sign in on this device
              </TaskButton>
            </>
          )}
        </Fetched>
        <Show when={owner.error()}>
          <a class="quiet" href="/sign-in">
            Sign in another way
          </a>
        </Show>
      </section>
      <signingIn.Question />
    </Page>
  );
}
