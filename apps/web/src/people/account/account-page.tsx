import type { JSX } from "@solidjs/web";
import type { DeviceLink } from "@wordhand/worker/api";
import { createSignal, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { now } from "../../shared/server/clock.ts";
import { rename } from "../../shared/server/session.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { duration } from "../../shared/ui/format.ts";
import { FieldForm, TaskButton } from "../../shared/ui/forms.tsx";
import { announce, Page } from "../../shared/ui/page.tsx";
import { QrCode } from "../../shared/ui/qr-code.tsx";
import { ShareButtons } from "../../shared/ui/share-buttons.tsx";
import { OwnName, WithProfile } from "./profile.tsx";
import { SignInMethods } from "./sign-in-methods.tsx";
import { YourDataPanel } from "./your-data.tsx";

function DevicePanel(): JSX.Element {
  const [link, setLink] = createSignal<DeviceLink>();
  // `now` may be a second behind, and the count should not start above the link's ten minutes.
  const left = (made: DeviceLink): number => Date.parse(made.expiresAt) - now() - 1000;
  return (
    <section class="panel">
      <h2>Another device</h2>
      <p class="muted">Carry on with the same games on a phone, a tablet or a computer.</p>
      <TaskButton onPress={() => api("POST /me/device-link").then(setLink)}>
        Add a device
      </TaskButton>
      <Show when={link()}>
        {(made) => (
          <Dialog title="Add a device" onClose={() => setLink(undefined)}>
            <Show
              when={left(made()) > 0}
              fallback={<p>This link has run out. Close this and make another.</p>}
            >
              <QrCode text={made().url} />
              <p>
                Scan this, or type the code on the other device's Sign in page. Whoever does is
                signed in as you. It works once, and runs out in {duration(left(made()))}.
              </p>
              <output class="secret" translate="no" aria-label="Device code">
                {made().code}
              </output>
              <ShareButtons label="Send the link" text={() => made().url} />
            </Show>
          </Dialog>
        )}
      </Show>
    </section>
  );
}

export default function AccountPage(): JSX.Element {
  return (
    <Page under="You" title="Account" caption="Your name, your ways in and your data">
      <WithProfile invitation="Play one game, and you can make it an account.">
        {(profile) => (
          <>
            <section class="panel felt">
              <OwnName
                player={profile().player}
                note={profile().account ? "Signed in" : "Playing as a guest"}
              >
                <a class="quiet" href="/sign-in">
                  Not you?
                </a>
              </OwnName>
              <FieldForm
                label="Display name"
                initial={profile().player.name}
                action="Save"
                onSubmit={(name) => rename(name).then(() => announce("Name saved."))}
              />
            </section>
            <SignInMethods account={profile().account} />
            <DevicePanel />
            <YourDataPanel account={profile().account} />
          </>
        )}
      </WithProfile>
    </Page>
  );
}
