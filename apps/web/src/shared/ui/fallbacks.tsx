import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { ApiError } from "../server/api.ts";
import type { Query } from "../server/query.ts";
import { me } from "../storage/current-player.ts";
import { signInPath } from "./address.ts";
import { Page } from "./page.tsx";

export function SignInLink(): JSX.Element {
  return (
    <a class="button primary" href={signInPath()}>
      Sign in
    </a>
  );
}

/** What stands in for a query's data: that it is loading, or why it failed. */
export function Pending(props: { query: Query<unknown>; label: string }): JSX.Element {
  const isFinal = (error: Error): boolean => error instanceof ApiError && error.isFinal;
  const needsPlayer = (error: Error): boolean =>
    error instanceof ApiError && error.problem?.code === "unauthenticated" && !me();
  return (
    <div class="pending" role="status">
      <Show when={props.query.error()} fallback={<p class="waiting">{props.label}</p>}>
        {(error) => (
          <>
            <p>{error().message}</p>
            <Show when={needsPlayer(error())}>
              <SignInLink />
            </Show>
            <Show when={!isFinal(error())}>
              <button type="button" class="button small" onClick={() => props.query.reload()}>
                Retry
              </button>
            </Show>
          </>
        )}
      </Show>
    </div>
  );
}

export function LoadingPage(): JSX.Element {
  return (
    <Page title="Loading">
      <p class="pending waiting" role="status">
        One moment…
      </p>
    </Page>
  );
}

export function NotFoundPage(): JSX.Element {
  return (
    <Page title="Page not found">
      <section class="panel pending">
        <p>There is no page at this address.</p>
        <a class="button primary" href="/">
          Go to today's game
        </a>
      </section>
    </Page>
  );
}

export function BrokenPage(props: { error: unknown }): JSX.Element {
  console.error(props.error);
  return (
    <Page title="Something went wrong">
      <section class="panel pending" role="alert">
        <p>This screen could not be shown. If you are offline, reconnect first.</p>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      </section>
    </Page>
  );
}
