import { useNavigate, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { api, randomUuid } from "../../shared/server/api.ts";
import { startSession } from "../../shared/server/identity.ts";
import { FieldForm, TaskButton } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { canUsePasskeys, signInWithPasskey } from "./passkeys.ts";
import { NewRecoveryCode } from "./recovery-code.tsx";

export default function SignInPage(): JSX.Element {
  const navigate = useNavigate();
  const [search] = useSearchParams<{ next?: string }>();
  const [freshCode, setFreshCode] = createSignal<string>();
  // The id lets the same code be sent again if the answer is lost.
  const requestId = randomUuid();

  function finish(): void {
    const next = search.next && /^(\/[\w-]+)+$/.test(search.next) ? search.next : "/you";
    navigate(next, { replace: true });
  }

  async function recover(code: string): Promise<void> {
    const recovered = await api("POST /sessions/recovery", { body: { code, requestId } });
    await startSession(recovered, "bring");
    setFreshCode(recovered.recoveryCode);
  }

  return (
    <Page title="Sign in">
      <Show
        when={!freshCode()}
        fallback={
          <section class="panel" role="status">
            <h2 class="headline">You are signed in</h2>
            <p>That code is used up. Here is your new one.</p>
            <NewRecoveryCode code={freshCode() ?? ""} onSaved={finish} />
          </section>
        }
      >
        <section class="panel">
          <h2 class="headline">Welcome back</h2>
          <p>Anything that you have played here as a guest joins your account.</p>
          <Show when={canUsePasskeys()}>
            <TaskButton kind="primary" onPress={() => signInWithPasskey().then(finish)}>
              Sign in with a passkey
            </TaskButton>
          </Show>
          <FieldForm
            label="Recovery code"
            action="Sign in"
            primary={!canUsePasskeys()}
            onSubmit={recover}
          />
        </section>
        <p class="muted hero">
          Still signed in on another device? There, open You, then Account, then Add a device.
        </p>
      </Show>
    </Page>
  );
}
