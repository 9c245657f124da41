import type { JSX } from "@solidjs/web";
import { Errored, Loading, lazy, Show } from "solid-js";
import { keepDelivering } from "./play/attempts/outbox.ts";
import { keepDealsLoaded } from "./play/deals/daily.ts";
import { Router } from "./routes.ts";
import { keepTime } from "./shared/server/clock.ts";
import { keepCookiesRenewed } from "./shared/server/cookie-renewal.ts";
import { keepProfileFresh } from "./shared/server/identity.ts";
import { departure } from "./shared/storage/current-player.ts";
import { hasUnsentAttempts } from "./shared/storage/finished-attempts.ts";
import { Dialog } from "./shared/ui/dialog.tsx";
import { BrokenPage, LoadingPage } from "./shared/ui/fallbacks.tsx";
import { Announcer } from "./shared/ui/page.tsx";
import { watchPresses } from "./shared/ui/presses.ts";
import { applyTheme } from "./shared/ui/theme.tsx";
import { keepTranslationLive } from "./shared/ui/translation.tsx";
import { keepUpToDate } from "./shared/ui/updates.ts";
import { hideMeaning, shownWord } from "./shared/words/word.tsx";

const SignedOutNotice = lazy(() => import("./people/account/signed-out-notice.tsx"));
const WordSheet = lazy(() => import("./shared/meanings/word-sheet.tsx"));

export function App(): JSX.Element {
  applyTheme();
  watchPresses();
  keepTranslationLive();
  keepTime();
  keepDealsLoaded();
  keepProfileFresh();
  keepCookiesRenewed();
  keepDelivering();
  keepUpToDate(hasUnsentAttempts);
  return (
    <>
      <Router>
        {(route) => (
          <Errored fallback={(error) => <BrokenPage error={error()} />}>
            <Show when={departure()}>
              <Loading>
                <SignedOutNotice />
              </Loading>
            </Show>
            <Loading fallback={<LoadingPage />}>{route.children}</Loading>
          </Errored>
        )}
      </Router>
      <Show when={shownWord()} keyed>
        {(word) => (
          <Errored
            fallback={
              <Dialog title={word} onClose={() => hideMeaning(word)}>
                Meanings could not be loaded. Reconnect, and reload the page.
              </Dialog>
            }
          >
            <Loading>
              <WordSheet word={word} onClose={() => hideMeaning(word)} />
            </Loading>
          </Errored>
        )}
      </Show>
      <Announcer />
    </>
  );
}
