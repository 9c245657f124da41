import type { JSX } from "@solidjs/web";
import { rename } from "../../shared/server/identity.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { FieldForm } from "../../shared/ui/forms.tsx";
import { announce, Page } from "../../shared/ui/page.tsx";
import { DevicePanel } from "./device-link.tsx";
import { WithProfile } from "./profile.tsx";
import { SignInMethods } from "./sign-in-methods.tsx";
import { YourDataPanel } from "./your-data.tsx";

export default function AccountPage(): JSX.Element {
  return (
    <Page under="You" title="Account" caption="Your name, your ways in and your data">
      <WithProfile invitation="Play one game, and you can make it an account.">
        {(profile) => (
          <>
            <section class="panel felt">
              <div class="account-holder">
                <Avatar player={profile().player} />
                <div>
                  <h2 class="headline">
                    <bdi>{profile().player.name}</bdi>
                  </h2>
                  <p class="muted">{profile().account ? "Signed in" : "Playing as a guest"}</p>
                </div>
                <a class="quiet" href="/sign-in">
                  Not you?
                </a>
              </div>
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
