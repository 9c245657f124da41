import "./you.css";
import type { JSX } from "@solidjs/web";
import type { GameId } from "@wordhand/engine/games";
import { TROPHY_IDS } from "@wordhand/engine/trophies";
import type { Profile } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { EffectSwitches } from "../../shared/effects/switches.tsx";
import { FIRST_GAME } from "../../shared/games.ts";
import { ReportLink } from "../../shared/reports/report-link.tsx";
import { me, profile } from "../../shared/storage/current-player.ts";
import { Choice } from "../../shared/ui/choice.tsx";
import { GameChoice } from "../../shared/ui/navigation.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { theme } from "../../shared/ui/theme.ts";
import { OwnName, WithProfile } from "../account/profile.tsx";
import { DivisionPanel } from "./division-panel.tsx";
import { StatsPanels } from "./stats-panels.tsx";

const THEMES = { dark: "Dark", light: "Light", device: "Match device" } as const;

function OwnCard(props: { profile: Profile }): JSX.Element {
  const note = ({ merging, account }: Profile): string =>
    (merging ? "Bringing in your guest games. " : "") +
    (account ? "Signed in" : "A guest: only this browser knows you");
  return (
    <section class="panel felt">
      <OwnName player={props.profile.player} note={note(props.profile)}>
        <a class={["button small", { primary: !props.profile.account }]} href="/account">
          Account
        </a>
      </OwnName>
    </section>
  );
}

function trophyTally(known: Profile | null | undefined): string {
  if (known?.account) return `${known.trophies} of ${TROPHY_IDS.length}`;
  return known?.trophies ? `${known.trophies} waiting` : "";
}

const PLACES = [
  {
    href: "/trophies",
    label: "Trophies",
    icon: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 5 4.5 6M17 5h4q0 5-4.5 6M12 14v4M8 21v-3h8v3z",
    note: () => trophyTally(profile()),
  },
  {
    href: "/you/words",
    label: "Word book",
    icon: "M12 6q-4-3-9-2v14q5-1 9 2q4-3 9-2V4q-5-1-9 2v14",
  },
  { href: "/archive", label: "Archive", icon: "M3 5h18v16H3zM3 10h18M8 2v5M16 2v5" },
  { href: "/rules", label: "Rules", icon: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3" },
];

function Places(): JSX.Element {
  return (
    <ul class="places">
      <For each={PLACES}>
        {({ href, label, icon, note }) => (
          <li>
            <a class="panel" href={href}>
              <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={icon} />
              </svg>
              <b>{label}</b> <small>{note?.()}</small>
            </a>
          </li>
        )}
      </For>
    </ul>
  );
}

function Settings(): JSX.Element {
  return (
    <section class="column" aria-label="Settings">
      <Choice
        legend="Theme"
        options={THEMES}
        value={theme.value()}
        onChange={(chosen) => theme.update(() => chosen)}
      />
      <EffectSwitches />
      <div class="links">
        <ReportLink about={{ kind: "feedback" }}>Feedback</ReportLink>
        <a href="/verify">Verify a replay</a>
        <a href="/privacy">Privacy</a>
        <a href="/credits">Credits</a>
      </div>
    </section>
  );
}

export default function YouPage(props: { game?: GameId }): JSX.Element {
  const game = (): GameId => props.game ?? FIRST_GAME;
  return (
    <Page wide={Boolean(me())} title="You" caption="Your games, trophies and settings">
      <div class="column">
        <WithProfile invitation="Your streaks, crowns and best words will be here once you have played.">
          {(known) => <OwnCard profile={known()} />}
        </WithProfile>
        <Places />
        <Show when={me()}>
          <GameChoice game={game()} pathOf={(other) => `/you/${other}`} />
          <StatsPanels game={game()} />
        </Show>
      </div>
      <div class="column">
        <Show when={profile()}>
          {(known) => (
            <DivisionPanel standing={known().standing}>
              <a class="quiet" href="/divisions">
                How divisions work ›
              </a>
            </DivisionPanel>
          )}
        </Show>
        <Settings />
      </div>
    </Page>
  );
}
