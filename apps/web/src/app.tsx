import type { JSX } from "@solidjs/web";
import { Errored, Loading } from "solid-js";
import { keepDealsLoaded } from "./daily/deals.ts";
import { finishedAttempts, keepDelivering } from "./daily/outbox.ts";
import { Router } from "./routes.ts";
import { keepTime } from "./server/clock.ts";
import { keepProfileFresh } from "./server/identity.ts";
import { Announcer } from "./shell/announcer.tsx";
import { BrokenPage, LoadingPage } from "./shell/fallbacks.tsx";
import { applyTheme } from "./shell/theme.tsx";
import { keepUpToDate } from "./shell/updates.ts";

export function App(): JSX.Element {
  applyTheme();
  keepTime();
  keepDealsLoaded();
  keepProfileFresh();
  keepDelivering();
  keepUpToDate(() => finishedAttempts().some(({ status }) => status === "waiting"));
  return (
    <>
      <Router>
        {(route) => (
          <Errored fallback={(error) => <BrokenPage error={error()} />}>
            <Loading fallback={<LoadingPage />}>{route.children}</Loading>
          </Errored>
        )}
      </Router>
      <Announcer />
    </>
  );
}
