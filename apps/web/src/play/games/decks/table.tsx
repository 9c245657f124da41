import type { JSX } from "@solidjs/web";
import { ROUNDS } from "@wordhand/engine/decks";
import { createMemo, createSignal, Loading, lazy, Show } from "solid-js";
import { createQuery } from "../../../shared/server/query.ts";
import { createDictionary } from "../../../shared/words/dictionary.tsx";
import { fetchList } from "../../../shared/words/lists.ts";
import { createTableActions } from "../../table/actions.ts";
import type { TableProps } from "../../table/game-view.ts";
import { type CardRole, createSpellingRole, Hand } from "../../table/hand.tsx";
import { CountUp } from "../../table/motion.tsx";
import { Gauge } from "../../table/parts.tsx";
import { TableFrame } from "../../table/table-frame.tsx";
import { numberOf, type Play, phaseOf, type Screen, stateOf } from "./common/play.ts";
import { CrownHunt, Meaning } from "./crown/hunt.tsx";
import { createDeviceClock, MarketClock } from "./market/clock.tsx";
import { stagedHand } from "./market/moves.ts";
import { RoundButtons, RoundWords } from "./round/parts.tsx";
import { createRound } from "./round/round.ts";
import { playOf, withPlay } from "./saving.ts";

const Market = lazy(() => import("./market/market.tsx"));
const MarketButtons = lazy(() => import("./market/buttons.tsx"));
const Reference = lazy(() => import("./common/reference.tsx"));

function screenNameOf(play: Play): string {
  const number = numberOf(play);
  return {
    round: `Round ${number}`,
    intro: `Before market ${number}`,
    market: `Market ${number}`,
    summary: `Market ${number} summary`,
  }[phaseOf(play)];
}

/** The player's cards stay where they are from first to last. Only what is around them changes. */
export default function Table(props: TableProps): JSX.Element {
  const play = createMemo(() => playOf(props.savedGame));
  const moves = createMemo(() => play().moves);
  const deal = createMemo(() => play().deal);
  const state = createMemo(() => stateOf({ deal: deal(), moves: moves() }));
  const phase = createMemo(() => phaseOf(play()));
  const isRound = createMemo(() => phase() === "round");
  const number = createMemo(() => numberOf(play()));
  const version = createMemo(() => props.savedGame.dictionary);
  const dictionary = createDictionary(version);
  const everyday = createQuery(
    () => dictionary.words.data() && `${version()}/everyday`,
    () => fetchList(version(), "everyday"),
  );
  const actions = createTableActions(props, { playOf, withPlay, screenNameOf });
  const clock = createDeviceClock(play, actions.tryChange);

  const screen: Screen = {
    get play() {
      return play();
    },
    get state() {
      return state();
    },
    get everyday() {
      return everyday.data();
    },
    get refusal() {
      return actions.refusal();
    },
    get pointAt() {
      return props.pointAt;
    },
    dictionary,
    tryChange: clock.tryChange,
    isInRoom: "exit" in props,
    isCoached: "isCoached" in props,
  };
  const round = createRound(screen, actions.payoff);
  const spelling = createSpellingRole(play, clock.tryChange);
  const [marketRole, setMarketRole] = createSignal<CardRole | undefined>(undefined, {
    ownedWrite: true,
  });
  const cards = createMemo(() => stagedHand(play()), { equals: (a, b) => a.join() === b.join() });

  return (
    <TableFrame
      table={props}
      dictionary={dictionary}
      screenName={screenNameOf(play())}
      stage={
        isRound()
          ? { name: `Round ${number()}`, of: ROUNDS }
          : { name: `Market ${number()}`, of: ROUNDS - 1 }
      }
      progress={
        isRound()
          ? { score: state().score, pending: round.pointsLaid(), condition: "once you submit" }
          : undefined
      }
      actions={isRound() ? spelling.actions : undefined}
      reference={() => <Reference steps={state().steps} />}
      later={[Market, MarketButtons, Meaning, Reference]}
      onGiveUp={actions.giveUp}
      gauge={
        <Show
          when={phase() === "market" && play().timed}
          fallback={
            <Gauge label="Bank">
              <CountUp value={state().score} />
            </Gauge>
          }
        >
          <MarketClock clock={clock} />
        </Show>
      }
    >
      <div class={isRound() ? "spelling" : "market"}>
        <div class="upper">
          <Show when={moves().length === 0 && !screen.isCoached}>
            <CrownHunt
              deck={deal().deck}
              dictionary={version()}
              length={props.crownLength}
              words={round.words()}
              hasClues={!screen.isInRoom}
            />
          </Show>
          <Show
            when={isRound()}
            fallback={
              <Loading>
                <Market screen={screen} onRole={setMarketRole} />
              </Loading>
            }
          >
            <RoundWords
              screen={screen}
              round={round}
              beats={actions.payoff.beats()}
              hint={spelling.hint()}
            />
          </Show>
        </div>
        <Hand
          label="Your cards"
          letters={play().letters}
          cards={cards()}
          columns={5}
          role={isRound() ? spelling : marketRole()}
          pointAt={props.pointAt}
        />
        <div class="lower">
          <Show
            when={isRound()}
            fallback={
              <Loading>
                <MarketButtons screen={screen} />
              </Loading>
            }
          >
            <RoundButtons screen={screen} round={round} />
          </Show>
        </div>
      </div>
    </TableFrame>
  );
}
