import type { JSX } from "@solidjs/web";
import { RATED_GAME, writtenDay } from "@wordhand/engine";
import { TROPHIES, TROPHY_IDS, TROPHY_SHELVES } from "@wordhand/engine/trophies";
import type { Trophies } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { profile } from "../../shared/server/identity.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { WithProfile } from "../account/profile.tsx";
import { Badge } from "./badge.tsx";

type Held = Trophies["trophies"][number];

function TrophyRow(props: { trophy: Held }): JSX.Element {
  const { id, earned, progress, goal } = props.trophy;
  const { name, description } = TROPHIES[id];
  return (
    <li>
      <Badge id={id} locked={!earned} />
      <div>
        <h3>{name}</h3>
        <p class="muted">{description}</p>
        {earned ? (
          <a href={`/attempts/${RATED_GAME}/${earned.day}/${earned.attempt}`}>
            Won {writtenDay(earned.day)}
          </a>
        ) : (
          <p class="split-row muted">
            <progress value={progress} max={goal} aria-label={`Progress towards ${name}`} />
            {progress} / {goal}
          </p>
        )}
      </div>
    </li>
  );
}

function inGroup({ trophies }: Trophies, group: string): Held[] {
  return trophies.filter(({ id }) => TROPHIES[id]?.group === group);
}

function Cabinet(): JSX.Element {
  const cabinet = createOwnQuery("GET /me/trophies", () => ({}));
  return (
    <Fetched query={cabinet} label="Opening the cabinet…">
      {(held) => (
        <>
          <p class="hero tally">
            <span class="hero-score">{held().trophies.filter(({ earned }) => earned).length}</span>{" "}
            / {TROPHY_IDS.length}
          </p>
          <For each={TROPHY_SHELVES}>
            {(group) => (
              <section class="panel trophy-group">
                <header class="split-row">
                  <h2>{group}</h2>
                  <span class="muted">
                    {inGroup(held(), group).filter(({ earned }) => earned).length} of{" "}
                    {inGroup(held(), group).length}
                  </span>
                </header>
                <ul class="trophy-list">
                  <For each={inGroup(held(), group)}>
                    {(trophy) => <TrophyRow trophy={trophy} />}
                  </For>
                </ul>
              </section>
            )}
          </For>
        </>
      )}
    </Fetched>
  );
}

function waitingText(count: number): string {
  if (count === 0) return "No trophies are waiting yet";
  return count === 1 ? "1 trophy is waiting for you" : `${count} trophies are waiting for you`;
}

function ForGuests(props: { waiting: number }): JSX.Element {
  return (
    <section class="panel hero">
      <h2 class="headline">{waitingText(props.waiting)}</h2>
      <p>
        Trophies belong to an account. All that you win as a guest counts, and shows when you sign
        in.
      </p>
      <div class="locked-row">
        <For each={TROPHY_IDS}>{(id) => <Badge id={id} locked />}</For>
      </div>
      <a class="button primary" href="/account">
        Make an account
      </a>
      <a class="button" href="/sign-in?next=/trophies">
        Sign in
      </a>
    </section>
  );
}

export default function CabinetPage(): JSX.Element {
  return (
    <Page wide={Boolean(profile()?.account)} under="You" title="Trophy Cabinet">
      <WithProfile
        invitation={`There are ${TROPHY_IDS.length} trophies to win. Your first Daily Challenge earns one.`}
      >
        {(known) => (
          <Show when={known().account} fallback={<ForGuests waiting={known().trophies} />}>
            <Cabinet />
          </Show>
        )}
      </WithProfile>
    </Page>
  );
}
