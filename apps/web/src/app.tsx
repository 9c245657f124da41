import type { JSX } from "@solidjs/web";
import { Errored, Loading, lazy } from "solid-js";
import { keepDealsLoaded } from "./play/deals/daily.ts";
import { Router } from "./routes.ts";
import { keepTime } from "./shared/server/clock.ts";
import { keepProfileFresh } from "./shared/server/identity.ts";
import { hasUnsentAttempts } from "./shared/storage/finished-attempts.ts";
import { BrokenPage, LoadingPage } from "./shared/ui/fallbacks.tsx";
import { Announcer } from "./shared/ui/page.tsx";
import { applyTheme } from "./shared/ui/theme.tsx";
import { keepTranslationLive } from "./shared/ui/translation.tsx";
import { keepUpToDate } from "./shared/ui/updates.ts";

const Background = lazy(() => import("./background.tsx"));

export function App(): JSX.Element {
  applyTheme();
  keepTranslationLive();
  keepTime();
  keepDealsLoaded();
  keepProfileFresh();
  keepUpToDate(hasUnsentAttempts);
  return (
    <>
      <Router>
        {(route) => (
          <>
            <Errored fallback={(error) => <BrokenPage error={error()} />}>
              <Loading fallback={<LoadingPage />}>{route.children}</Loading>
            </Errored>
            {/* If it cannot be fetched, the page reloads once that would disturb nothing. */}
            <Errored fallback={null}>
              <Loading>
                <Background />
              </Loading>
            </Errored>
          </>
        )}
      </Router>
      <Announcer />
    </>
  );
}
