import type { JSX } from "@solidjs/web";
import { Errored, Loading } from "solid-js";
import { SignedOutNotice } from "./people/account/signed-out-notice.tsx";
import { keepDelivering } from "./play/attempts/outbox.ts";
import { keepDealsLoaded } from "./play/deals/daily.ts";
import { Router } from "./routes.ts";
import { keepTime } from "./shared/server/clock.ts";
import { keepProfileFresh } from "./shared/server/identity.ts";
import { hasUnsentAttempts } from "./shared/storage/finished-attempts.ts";
import { BrokenPage, LoadingPage } from "./shared/ui/fallbacks.tsx";
import { Announcer } from "./shared/ui/page.tsx";
import { applyTheme } from "./shared/ui/theme.tsx";
import { keepUpToDate } from "./shared/ui/updates.ts";

export function App(): JSX.Element {
  applyTheme();
  keepTime();
  keepDealsLoaded();
  keepProfileFresh();
  keepDelivering();
  keepUpToDate(hasUnsentAttempts);
  return (
    <>
      <Router>
        {(route) => (
          <Errored fallback={(error) => <BrokenPage error={error()} />}>
            <SignedOutNotice />
            <Loading fallback={<LoadingPage />}>{route.children}</Loading>
          </Errored>
        )}
      </Router>
      <Announcer />
    </>
  );
}
