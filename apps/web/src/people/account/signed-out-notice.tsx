import type { JSX } from "@solidjs/web";
import { Match, Switch } from "solid-js";
import { changePlayer, departure } from "../../shared/storage/change-player.ts";
import { me } from "../../shared/storage/current-player.ts";
import { address } from "../../shared/ui/address.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { SignInLink } from "../../shared/ui/fallbacks.tsx";

const markTold = (): void => changePlayer({ type: "told" });

/** Says, on whichever screen is open, that the session has ended, before a game goes to a guest. */
export function SignedOutNotice(): JSX.Element {
  const isSigningIn = (): boolean => ["/sign-in", "/device"].includes(address().pathname);
  return (
    <Switch>
      <Match when={departure()?.isDeleted}>
        <Dialog title="This account has been deleted" onClose={markTold}>
          <p>
            All that <bdi>{departure()?.name}</bdi> played has been cleared from this device.
          </p>
          <form method="dialog" class="actions">
            <button type="submit" class="button">
              OK
            </button>
          </form>
        </Dialog>
      </Match>
      <Match when={departure() && !isSigningIn()}>
        <Dialog title="You have been signed out" onClose={markTold}>
          <p>
            Sign in to carry on as <bdi>{departure()?.name}</bdi>. Until then, games played here go
            to <bdi>{me()?.name ?? "a new guest"}</bdi>.
          </p>
          <form method="dialog" class="actions">
            <button type="submit" class="button">
              Play as a guest
            </button>
            <SignInLink />
          </form>
        </Dialog>
      </Match>
    </Switch>
  );
}
