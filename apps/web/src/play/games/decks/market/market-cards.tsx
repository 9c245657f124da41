/** The market's two grids of cards, marked by what the plan needs. */

import type { JSX } from "@solidjs/web";
import { createMemo } from "solid-js";
import { CardGrid } from "../../../table/card-grid.tsx";
import { CardButton } from "../common/cards.tsx";
import { type Card, letterOf, marketCards, type Play, planOf } from "../common/play.ts";
import { stagedHand, swapsOf } from "./moves.ts";
import { neededCards, wantedUpgrades } from "./plan.ts";
import type { Planning } from "./planning.ts";
import type { Selection } from "./selection.ts";

interface CardsProps {
  play: Play;
  planning: Planning;
  selection: Selection;
  pointAt: readonly Card[] | undefined;
}

/** The letter that a staged upgrade replaces. */
function replacedBy(play: Play, upgrade: Card): string | undefined {
  const swap = swapsOf(play).find((one) => one.in === upgrade);
  return swap && letterOf(play.deal, swap.out);
}

const LONGEST_TAGGED = 4;

function tagFor(play: Play, word: string | undefined): string | undefined {
  if (!word) return undefined;
  return word.length > LONGEST_TAGGED ? `word ${planOf(play).indexOf(word) + 1}` : `for ${word}`;
}

function press(props: CardsProps, card: Card, select: () => void): void {
  if (props.planning.isSpelling()) props.planning.add(letterOf(props.play.deal, card));
  else select();
}

export function Upgrades(props: CardsProps): JSX.Element {
  const wanted = createMemo(() => wantedUpgrades(props.play));
  return (
    <CardGrid label="Upgrades" cards={marketCards(props.play.moves.length)} columns={6}>
      {(card, index, tabindex) => {
        const replaced = (): string | undefined => replacedBy(props.play, card());
        const word = (): string | undefined => wanted().get(card());
        return (
          <CardButton
            card={replaced() ? undefined : card()}
            letter={letterOf(props.play.deal, card())}
            slot={card()}
            order={index}
            tabindex={tabindex()}
            picked={props.selection.selected().upgrade === card()}
            spent={replaced() && `swapped for ${replaced()}, press to undo`}
            mark={word() && "lit"}
            note={word() && `for ${word()}`}
            tag={tagFor(props.play, word())}
            pointedAt={props.pointAt?.includes(card())}
            onPress={() => press(props, card(), () => props.selection.pressUpgrade(card()))}
            onDrop={(to) => props.selection.drop(card(), to)}
          />
        );
      }}
    </CardGrid>
  );
}

export function StagedDeck(props: CardsProps): JSX.Element {
  const needed = createMemo(() => neededCards(props.play));
  const offered = createMemo(() => props.planning.rows().flatMap((row) => row.offer?.outs ?? []));

  function markOf(card: Card): string | undefined {
    if (needed().has(card)) return "needed";
    return offered().includes(card) ? "offered" : undefined;
  }

  return (
    <CardGrid
      label="Your deck"
      cards={stagedHand(props.play)}
      columns={5}
      onExchange={props.selection.drop}
    >
      {(card, slot, tabindex) => (
        <CardButton
          card={card()}
          letter={letterOf(props.play.deal, card())}
          was={replacedBy(props.play, card())}
          slot={slot}
          order={0}
          tabindex={tabindex()}
          picked={props.selection.selected().slot === slot}
          mark={markOf(card())}
          note={needed().has(card()) ? `needed for ${needed().get(card())}` : "spare"}
          pointedAt={props.pointAt?.includes(card())}
          onPress={() => press(props, card(), () => props.selection.pressDeck(slot))}
          onDrop={(to) => props.selection.drop(slot, to)}
        />
      )}
    </CardGrid>
  );
}
