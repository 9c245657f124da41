import type { JSX } from "@solidjs/web";
import { RATED_GAME, writtenDay } from "@wordhand/engine";
import { TROPHIES, TROPHY_IDS, TROPHY_SHELVES, type TrophyId } from "@wordhand/engine/trophies";
import type { Trophies } from "@wordhand/worker/api";
import { createSignal, For, Show } from "solid-js";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { profile } from "../../shared/storage/current-player.ts";
import { signInPath } from "../../shared/ui/address.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { WithProfile } from "../account/profile.tsx";
import { Badge } from "./badge.tsx";

type Held = Trophies["trophies"][number];

/** `held` is missing for a guest, whose cabinet is shut. */
function Detail(props: { id: TrophyId; held: Held | undefined }): JSX.Element {
  return (
    <div class="trophy-detail">
      <Badge id={props.id} locked={!props.held?.earned} />
      <p>{TROPHIES[props.id].description}</p>
      <Show when={props.held?.earned}>
        {(earned) => (
          <a class="quiet" href={`/attempts/${RATED_GAME}/${earned().day}/${earned().attempt}`}>
            Won {writtenDay(earned().day)} ›
          </a>
        )}
      </Show>
      <Show when={!props.held?.earned && props.held}>
        {(held) => (
          <>
            <progress value={held().progress} max={held().goal} aria-label="Progress" />
            <small>
              {held().progress} of {held().goal}
            </small>
          </>
        )}
      </Show>
    </div>
  );
}

function Shelves(props: { held?: Held[] }): JSX.Element {
  const [opened, setOpened] = createSignal<TrophyId>();
  const heldOf = (id: TrophyId): Held | undefined => props.held?.find((one) => one.id === id);
  const isWon = (id: TrophyId): boolean => Boolean(heldOf(id)?.earned);
  return (
    <>
      <For each={TROPHY_SHELVES}>
        {(shelf) => {
          const ids = TROPHY_IDS.filter((id) => TROPHIES[id].group === shelf);
          return (
            <section class="panel felt shelf-panel">
              <header class="split-row">
                <h2>{shelf}</h2>
                <Show when={props.held}>
                  <small>
                    {ids.filter(isWon).length} of {ids.length}
                  </small>
                </Show>
              </header>
              <ul class="trophy-shelf">
                <For each={ids}>
                  {(id) => (
                    <li>
                      <button
                        type="button"
                        aria-label={isWon(id) ? `${TROPHIES[id].name}, won` : undefined}
                        onClick={() => setOpened(id)}
                      >
                        <span class={["trophy", { locked: !isWon(id) }]}>
                          <Badge id={id} locked={!isWon(id)} />
                        </span>
                        <span>{TROPHIES[id].name}</span>
                      </button>
                    </li>
                  )}
                </For>
              </ul>
            </section>
          );
        }}
      </For>
      <Show when={opened()} keyed>
        {(id) => (
          <Dialog title={TROPHIES[id].name} onClose={() => setOpened(undefined)}>
            <Detail id={id} held={heldOf(id)} />
          </Dialog>
        )}
      </Show>
    </>
  );
}

function Cabinet(): JSX.Element {
  const cabinet = createOwnQuery("GET /me/trophies", () => ({}));
  return (
    <Fetched query={cabinet} label="Fetching your trophies…">
      {(found) => <Shelves held={found().trophies} />}
    </Fetched>
  );
}

function waitingText(count: number): string {
  if (count === 0) return "No trophies are waiting yet";
  return count === 1 ? "1 trophy is waiting for you" : `${count} trophies are waiting for you`;
}

function ForGuests(props: { waiting: number }): JSX.Element {
  return (
    <>
      <section class="panel hero cabinet-invitation">
        <h2 class="headline">{waitingText(props.waiting)}</h2>
        <p>All that you win as a guest counts, and shows here once you have an account.</p>
        <div class="actions">
          <a class="button primary" href="/account">
            Make an account
          </a>
          <a class="button" href={signInPath()}>
            Sign in
          </a>
        </div>
      </section>
      <Shelves />
    </>
  );
}

export default function CabinetPage(): JSX.Element {
  const caption = (): string =>
    profile()?.account
      ? `${profile()?.trophies} of ${TROPHY_IDS.length} won`
      : `${TROPHY_IDS.length} to win in the Daily Challenge`;
  return (
    <Page wide={Boolean(profile())} under="You" title="Trophies" caption={caption()}>
      <WithProfile invitation="Your first Daily Challenge earns one.">
        {(known) => (
          <Show when={known().account} fallback={<ForGuests waiting={known().trophies} />}>
            <Cabinet />
          </Show>
        )}
      </WithProfile>
    </Page>
  );
}
