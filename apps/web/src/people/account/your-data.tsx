import type { JSX } from "@solidjs/web";
import type { Profile } from "@wordhand/worker/api";
import { Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { type Ending, endSession } from "../../shared/server/session.ts";
import { hasUnsentAttempts } from "../../shared/storage/finished-attempts.ts";
import { navigate } from "../../shared/ui/address.ts";
import { download } from "../../shared/ui/copy-and-download.ts";
import { Confirm } from "../../shared/ui/dialog.tsx";
import { TaskButton } from "../../shared/ui/forms.tsx";

async function downloadData(): Promise<void> {
  const data = await api("GET /me/export");
  download("wordhand-data.json", "application/json", JSON.stringify(data, null, 2));
}

function wayBack({ passkeys }: NonNullable<Profile["account"]>): string {
  return passkeys > 0
    ? "You will need your passkey to sign in again."
    : "You will need your recovery code to sign in again: if you cannot find it, replace it first.";
}

/** Downloading the player's data, signing out, and deleting. A guest could not sign back in. */
export function YourDataPanel(props: { account: Profile["account"] }): JSX.Element {
  async function end(route: Ending): Promise<void> {
    await endSession(route);
    navigate("/");
  }
  const unsent = (): string =>
    hasUnsentAttempts()
      ? " A finished game is waiting to be sent, and will go when you next sign in here."
      : "";
  return (
    <section class="panel">
      <h2>Your data</h2>
      <TaskButton onPress={downloadData}>Download all my data</TaskButton>
      <div class="links">
        <Show when={props.account}>
          {(account) => (
            <>
              <Confirm
                label="Sign out"
                question="Sign out on this device?"
                answer="Sign out here"
                onConfirm={() => end("DELETE /sessions/current")}
              >
                Your games stay in your account. {wayBack(account())}
                {unsent()}
              </Confirm>
              <Confirm
                label="Sign out everywhere"
                question="Sign out on every device?"
                answer="Sign out of all"
                onConfirm={() => end("DELETE /sessions")}
              >
                Each will need your passkey or recovery code to sign in again.{unsent()}
              </Confirm>
            </>
          )}
        </Show>
        <Confirm
          label="Delete my account"
          question="Delete your account?"
          answer="Delete it for good"
          onConfirm={() => end("DELETE /me")}
        >
          Your games, trophies, friends and leagues go. Your name comes off past boards, and your
          shared links stop working. This cannot be undone.
        </Confirm>
      </div>
    </section>
  );
}
