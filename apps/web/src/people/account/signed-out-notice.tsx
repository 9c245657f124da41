import { useLocation } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { me, signedOut } from "../../shared/server/identity.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { SignInLink } from "../../shared/ui/fallbacks.tsx";

/** Says, on whichever screen is open, that the session has ended, before a game goes to a guest. */
export function SignedOutNotice(): JSX.Element {
  const address = useLocation();
  const isSigningIn = (): boolean => ["/sign-in", "/device"].includes(address.pathname);
  return (
    <Show when={!isSigningIn() && signedOut.value()}>
      {(name) => (
        <Dialog title="You have been signed out" onClose={() => signedOut.update(() => null)}>
          <p>
            Sign in to carry on as <bdi>{name()}</bdi>. Until then, games played here go to{" "}
            <bdi>{me()?.name ?? "a new guest"}</bdi>.
          </p>
          <form method="dialog" class="actions">
            <button type="submit" class="button">
              Play as a guest
            </button>
            <SignInLink />
          </form>
        </Dialog>
      )}
    </Show>
  );
}
