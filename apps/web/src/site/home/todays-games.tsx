/** The top of Home: today's own cards, the way in, and a tile for each other game. */
import "./home.css";
import type { JSX } from "@solidjs/web";
import { colourOf, lettersOf } from "@wordhand/engine/cardwords";
import { type GameId, RULES } from "@wordhand/engine/games";
import { For, Repeat, Show } from "solid-js";
import type { Deal } from "../../play/deals/daily.ts";
import { JokerFan } from "../../play/games/run/picture.tsx";
import { isNewTo } from "../../play/table/tutorial-offer.tsx";
import { FIRST_GAME } from "../../shared/games.ts";
import { LetterCard } from "../../shared/ui/letter-cards.tsx";
import { Medal } from "../../shared/ui/medal.tsx";
import { createOwnGame, type OwnGame } from "./own-game.ts";

const FANNED = 5;
const ON_A_TILE = 3;

type Cards = Deal["deal"] | undefined;

function State(props: { own: OwnGame; otherwise: string }): JSX.Element {
  return (
    <p class={["state", { played: Boolean(props.own.state) }]}>
      <Show when={props.own.grade}>{(grade) => <Medal grade={grade()} />}</Show>{" "}
      {props.own.state ?? props.otherwise}
    </p>
  );
}

function MainGame(): JSX.Element {
  const own = createOwnGame(FIRST_GAME);
  const letters = (): string[] => {
    const cards = own().deal?.deal;
    return cards && "deck" in cards ? [...cards.deck.slice(0, FANNED)] : [];
  };
  const teaser = (): string => {
    const length = own().deal?.crownLength;
    if (!length) return "Make three words from fifteen cards.";
    return `Today's cards hide ${length === 8 ? "an eight" : "a nine"}-letter word.`;
  };
  return (
    <section class="main-game" aria-label={RULES[FIRST_GAME].title}>
      <ul class="fan" aria-hidden="true">
        <For
          each={letters()}
          keyed={false}
          fallback={<Repeat count={FANNED}>{() => <li class="card back" />}</Repeat>}
        >
          {(letter) => <LetterCard letter={letter()} />}
        </For>
      </ul>
      <h2>{RULES[FIRST_GAME].title}</h2>
      <State own={own()} otherwise={teaser()} />
      <a class="button primary" href={own().href}>
        {own().action}
      </a>
      <Show when={own().unfinished}>
        {(href) => (
          <a class="quiet also" href={href()}>
            Finish yesterday's game
          </a>
        )}
      </Show>
      <Show when={isNewTo(FIRST_GAME)}>
        <p class="also">
          New here?{" "}
          <a class="quiet" href={`/tutorial/${FIRST_GAME}`}>
            Learn in a minute
          </a>
        </p>
      </Show>
    </section>
  );
}

function Extras(props: { cards: Cards }): JSX.Element {
  const extras = (): readonly string[] =>
    props.cards && "extras" in props.cards ? props.cards.extras.slice(0, ON_A_TILE) : [];
  return (
    <For each={extras()}>
      {(card) => (
        <span class={["small-card", colourOf(card)]}>
          <For each={[...lettersOf(card)]}>{(letter) => <b>{letter}</b>}</For>
        </span>
      )}
    </For>
  );
}

function Tile(props: {
  game: GameId;
  Fan(props: { cards: Cards }): JSX.Element;
  teaser: string;
}): JSX.Element {
  const own = createOwnGame(props.game);
  return (
    <section class="panel game-tile" aria-label={RULES[props.game].title}>
      <span class="small-fan" aria-hidden="true" translate="no">
        <props.Fan cards={own().deal?.deal} />
      </span>
      <h2>
        <a href={own().href}>{RULES[props.game].title}</a>
      </h2>
      <State own={own()} otherwise={props.teaser} />
      <Show when={own().unfinished}>
        {(href) => (
          <a class="quiet" href={href()}>
            Finish yesterday's game
          </a>
        )}
      </Show>
    </section>
  );
}

export function TodaysGames(): JSX.Element {
  return (
    <>
      <MainGame />
      <div class="game-tiles">
        <Tile game="run" Fan={JokerFan} teaser="Six hands. Stay in." />
        <Tile game="cardwords" Fan={Extras} teaser="Six words to 200." />
      </div>
    </>
  );
}
