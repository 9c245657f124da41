/** What runs behind every screen, and can wait until the first one is live. */

import type { JSX } from "@solidjs/web";
import { GAME_IDS } from "@wordhand/engine/games";
import { Errored, Loading, lazy, Show } from "solid-js";
import { SignedOutNotice } from "./people/account/signed-out-notice.tsx";
import { keepDelivering } from "./play/attempts/outbox.ts";
import { createDeal } from "./play/deals/daily.ts";
import { VIEWS } from "./play/games/views.tsx";
import { today } from "./shared/server/clock.ts";
import { keepCookiesRenewed } from "./shared/server/cookie-renewal.ts";
import { keepProfileFresh } from "./shared/server/session.ts";
import { Dialog } from "./shared/ui/dialog.tsx";
import { watchPresses } from "./shared/ui/presses.ts";
import { hideMeaning, shownWord } from "./shared/words/word.tsx";

const WordSheet = lazy(() => import("./shared/meanings/word-sheet.tsx"));

export default function Background(): JSX.Element {
  watchPresses();
  // Today's deals are fetched ahead, so that a table opens at once and can be played offline.
  for (const game of GAME_IDS) createDeal(() => ({ game, day: today() }), VIEWS);
  keepProfileFresh();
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
