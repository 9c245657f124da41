/** What runs behind every screen, and can wait until the first one is live. */
import type { JSX } from "@solidjs/web";
import { Errored, Loading, lazy, Show } from "solid-js";
import { SignedOutNotice } from "./people/account/signed-out-notice.tsx";
import { keepDelivering } from "./play/attempts/outbox.ts";
import { keepCookiesRenewed } from "./shared/server/cookie-renewal.ts";
import { Dialog } from "./shared/ui/dialog.tsx";
import { watchPresses } from "./shared/ui/presses.ts";
import { hideMeaning, shownWord } from "./shared/words/word.tsx";

const WordSheet = lazy(() => import("./shared/meanings/word-sheet.tsx"));

export default function Background(): JSX.Element {
  watchPresses();
  keepCookiesRenewed();
  keepDelivering();
  return (
    <>
      <SignedOutNotice />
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
    </>
  );
}
