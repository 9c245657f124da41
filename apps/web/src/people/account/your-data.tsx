import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import type { Profile } from "@wordhand/worker/api";
import { Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { endSession } from "../../shared/server/identity.ts";
import { hasUnsentAttempts } from "../../shared/storage/finished-attempts.ts";
import { download } from "../../shared/ui/copy-and-download.ts";
import { Confirm } from "../../shared/ui/dialog.tsx";
import { TaskButton } from "../../shared/ui/forms.tsx";

async function downloadData(): Promise<void> {
  const data = await api("GET /me/export");
  download("wordhand-data.json", "application/json", JSON.stringify(data, null, 2));
}

/** Downloading the player's data, signing out, and deleting the account. */
export function YourDataPanel(props: { account: Profile["account"] }): JSX.Element {
  const navigate = useNavigate();
  async function end(
    route: "DELETE /sessions/current" | "DELETE /sessions" | "DELETE /me",
  ): Promise<void> {
    // An unsent attempt would be recorded for whoever plays here next.
    if (hasUnsentAttempts()) {
      throw new Error(
        "A finished game is still waiting to be sent. Try again once it is verified.",
      );
    }
    await endSession(route);
    navigate("/");
  }
  return (
    <section class="panel">
      <h2>Your data</h2>
      <TaskButton onPress={downloadData}>Download all my data</TaskButton>
      <div class="links">
        <Confirm
          label="Sign out"
          question="Sign out on this device?"
          answer="Sign out here"
          onConfirm={() => end("DELETE /sessions/current")}
        >
          {props.account
            ? "Your games stay in your account."
            : "You are a guest, with no way to sign in again. Unless another device is signed in, you will lose all that you have played."}
        </Confirm>
        <Show when={props.account}>
          <Confirm
            label="Sign out everywhere"
            question="Sign out on every device?"
            answer="Sign out of all"
            onConfirm={() => end("DELETE /sessions")}
          >
            Each will need your passkey or recovery code to sign in again.
          </Confirm>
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
