import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { rename } from "../../shared/server/identity.ts";
import { FieldForm } from "../../shared/ui/forms.tsx";
import { announce, Page } from "../../shared/ui/page.tsx";
import { DevicePanel } from "./device-link.tsx";
import { WithProfile } from "./profile.tsx";
import { PasskeyPanel, RecoveryPanel } from "./sign-in-methods.tsx";
import { YourDataPanel } from "./your-data.tsx";

export default function AccountPage(): JSX.Element {
  return (
    <Page under="You" title="Your account">
      <WithProfile invitation="Play one game, and you can make it an account.">
        {(profile) => (
          <>
            <section class="panel">
              <div class="split-row">
                <h2 class="headline">
                  <bdi>{profile().player.name}</bdi>
                </h2>
                <a class="not-you" href="/sign-in">
                  Not you?
                </a>
              </div>
              <Show when={!profile().account}>
                <p>
                  You are a guest. Add a passkey or a recovery code to make this an account, with
                  all that you have played. Have one already? <a href="/sign-in">Sign in</a>, and
                  this play can join it.
                </p>
              </Show>
              <FieldForm
                label="Display name"
                initial={profile().player.name}
                action="Save"
                onSubmit={(name) => rename(name).then(() => announce("Name saved."))}
              />
            </section>
            <PasskeyPanel account={profile().account} />
            <RecoveryPanel account={profile().account} />
            <DevicePanel />
            <YourDataPanel account={profile().account} />
          </>
        )}
      </WithProfile>
    </Page>
  );
}
