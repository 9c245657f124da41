import "./account.css";
import type { JSX } from "@solidjs/web";
import type { Recovered } from "@wordhand/worker/api";
import { createSignal, For, Show } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { me } from "../../shared/storage/current-player.ts";
import { address, navigate } from "../../shared/ui/address.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { FieldForm, TaskButton } from "../../shared/ui/forms.tsx";
import { WordCards } from "../../shared/ui/letter-cards.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { canUsePasskeys, signInWithPasskey } from "./passkeys.ts";
import { NewRecoveryCode } from "./recovery-code.tsx";
import { createSigningIn, type SigningIn } from "./signing-in.tsx";
import { readTypedCode } from "./typed-code.ts";

/** Hands the device to someone with no account, and loses nobody's games. */
function GuestsPanel(props: { signingIn: SigningIn }): JSX.Element {
  const kept = createOwnQuery("GET /guests", () => ({}));
  async function playAs(player?: string): Promise<void> {
    await props.signingIn.changeTo(await api("POST /guests", { body: { player } }));
    props.signingIn.finish();
  }
  return (
    <section class="panel">
      <h2>Taking turns?</h2>
      <p class="muted">
        <bdi>{me()?.name}</bdi>'s games are kept for them.
      </p>
      <For each={kept.data()?.guests}>
        {(guest) => (
          <TaskButton kind="guest" onPress={() => playAs(guest.id)}>
            <Avatar player={guest} />
            <span>
              Carry on as <bdi>{guest.name}</bdi>
            </span>
          </TaskButton>
        )}
      </For>
      <TaskButton onPress={() => playAs()}>Play as a new guest</TaskButton>
    </section>
  );
}

export default function SignInPage(): JSX.Element {
  const signingIn = createSigningIn();
  const [recovered, setRecovered] = createSignal<Recovered>();
  const freshCode = (): string | undefined =>
    recovered()?.player.id === me()?.id ? recovered()?.recoveryCode : undefined;

  async function useCode(typed: string): Promise<void> {
    const { kind, code } = readTypedCode(typed);
    if (kind === "device") {
      // Asked here, so that a slip can be put right in the field.
      await api("POST /sessions/device/preview", { body: { code } });
      return navigate(`/device${address().search}#${code}`);
    }
    setRecovered(
      await signingIn.begin((keepGuest) =>
        api("POST /sessions/recovery", { body: { code, keepGuest } }),
      ),
    );
  }

  async function usePasskey(): Promise<void> {
    if (await signingIn.begin(signInWithPasskey)) signingIn.finish();
  }

  return (
    <Page under="You" title="Sign in">
      <Show
        when={!freshCode()}
        fallback={
          <section class="panel" role="status">
            <h2 class="headline">You are signed in</h2>
            <p>Here is your next code. The last one works until you have saved it.</p>
            <NewRecoveryCode code={freshCode() ?? ""} onSaved={signingIn.finish} />
          </section>
        }
      >
        <section class="panel felt welcome">
          <WordCards word="HELLO" />
          <h2 class="headline">Welcome back</h2>
          <Show when={canUsePasskeys()}>
            <TaskButton kind="primary" onPress={usePasskey}>
              Sign in with a passkey
            </TaskButton>
          </Show>
          <FieldForm
            label="Recovery code or device code"
            action="Sign in"
            primary={!canUsePasskeys()}
            onSubmit={useCode}
          />
          <small class="muted">
            Signed in on another device? There, open You, then Account, then Add a device.
          </small>
        </section>
        <Show when={me()}>
          <GuestsPanel signingIn={signingIn} />
        </Show>
      </Show>
      <signingIn.Question />
    </Page>
  );
}
