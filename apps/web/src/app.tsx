import type { JSX } from "@solidjs/web";
import { Errored, Loading, lazy, Show } from "solid-js";
import { CurrentPage } from "./routes.tsx";
import { keepTime } from "./shared/server/clock.ts";
import { hasUnsentAttempts } from "./shared/storage/finished-attempts.ts";
import { followLinks } from "./shared/ui/address.ts";
import { BrokenPage, LoadingPage } from "./shared/ui/fallbacks.tsx";
import { createIsPainted } from "./shared/ui/frames.ts";
import { Announcer } from "./shared/ui/page.tsx";
import { applyTheme } from "./shared/ui/theme.ts";
import { keepTranslationLive } from "./shared/ui/translation.tsx";
import { keepUpToDate } from "./shared/ui/updates.ts";

const Background = lazy(() => import("./background.tsx"));

export function App(): JSX.Element {
  followLinks();
  applyTheme();
  keepTranslationLive();
  keepTime();
  keepUpToDate(hasUnsentAttempts);
  const isPainted = createIsPainted();
  return (
    <>
      <Errored fallback={(error) => <BrokenPage error={error()} />}>
        <Loading fallback={<LoadingPage />}>
          <CurrentPage />
        </Loading>
      </Errored>
      {/* If it cannot be fetched, the page reloads once that would disturb nothing. */}
      <Errored fallback={null}>
        <Loading>
          <Show when={isPainted()}>
            <Background />
          </Show>
        </Loading>
      </Errored>
      <Announcer />
    </>
  );
}
