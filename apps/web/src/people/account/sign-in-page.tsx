import "./account.css";
import { useLocation, useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { tidyLink } from "@wordhand/engine";
import type { Recovered } from "@wordhand/worker/api";
import { createSignal, For, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { me } from "../../shared/server/identity.ts";
import { FieldForm, TaskButton } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { canUsePasskeys, signInWithPasskey } from "./passkeys.ts";
import { NewRecoveryCode } from "./recovery-code.tsx";
import { createSigningIn, type SigningIn } from "./signing-in.tsx";

/** Hands the device to someone with no account, and loses nobody's games. */
function GuestsPanel(props: { signingIn: SigningIn }): JSX.Element {
  const kept = createOwnQuery("GET /guests", () => ({}));
  async function playAs(player?: string): Promise<void> {
    await props.signingIn.changeTo(await api("POST /guests", { body: { player } }));
    props.signingIn.finish();
  }
  return (
    <section class="panel">
      <h2>No account?</h2>
      <p class="muted">
        Take your turn as a guest. All that <bdi>{me()?.name}</bdi> has played is kept for them.
      </p>
      <For each={kept.data()?.guests}>
        {({ id, name }) => (
          <TaskButton onPress={() => playAs(id)}>
            <span>
              Carry on as <bdi>{name}</bdi>
            </span>
          </TaskButton>
        )}
      </For>
      <TaskButton onPress={() => playAs()}>Play as a new guest</TaskButton>
    </section>
  );
}

export default function SignInPage(): JSX.Element {
  const navigate = useNavigate();
  const address = useLocation();
  const signingIn = createSigningIn();
  const [recovered, setRecovered] = createSignal<Recovered>();
  const freshCode = (): string | undefined =>
    recovered()?.player.id === me()?.id ? recovered()?.recoveryCode : undefined;

  /** The game on a phone's home screen has storage of its own, and no link opens there. */
  async function openDeviceLink(typed: string): Promise<void> {
    const link = typed.includes("#") ? tidyLink(typed.slice(typed.indexOf("#"))) : typed;
    const code = link.normalize("NFKC").replace(/[^a-z0-9]/gi, "");
    // Asked here, so that a slip can be put right in the field.
    await api("POST /sessions/device/preview", { body: { code } });
    navigate(`/device${address.search}#${code}`);
  }

  async function recover(code: string): Promise<void> {
    if (code.includes("/device#")) return openDeviceLink(code);
    const session = await signingIn.begin((keepGuest) =>
      api("POST /sessions/recovery", { body: { code, keepGuest } }),
    );
    setRecovered(session);
  }

  async function usePasskey(): Promise<void> {
    if (await signingIn.begin(signInWithPasskey)) signingIn.finish();
  }

  return (
    <Page title="Sign in">
      <Show
        when={!freshCode()}
        fallback={
          <section class="panel" role="status">
            <h2 class="headline">You are signed in</h2>
            <p>Here is your next code. The one that you used works until you have saved this.</p>
            <NewRecoveryCode code={freshCode() ?? ""} onSaved={signingIn.finish} />
          </section>
        }
      >
        <section class="panel">
          <h2 class="headline">Welcome back</h2>
          <Show when={canUsePasskeys()}>
            <TaskButton kind="primary" onPress={usePasskey}>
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
        <section class="panel">
          <h2>Playing on another device?</h2>
          <p class="muted">There, open You, then Account, then Add a device.</p>
          <FieldForm label="Its link or code" action="Continue" onSubmit={openDeviceLink} />
        </section>
        <Show when={me()}>
          <GuestsPanel signingIn={signingIn} />
        </Show>
      </Show>
      <signingIn.Question />
    </Page>
  );
}
