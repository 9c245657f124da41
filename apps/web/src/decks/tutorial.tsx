import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { CURRENT_VERSION } from "@wordhand/dictionary";
import { type Deal, scoreWord } from "@wordhand/engine/decks";
import { createEffect, createMemo } from "solid-js";
import { Coach } from "../table/coach.tsx";
import { createSeat } from "../table/seat.ts";
import { newSitting } from "../table/sittings.ts";
import { dismissTutorial } from "../table/tutorial-offer.tsx";
import { stagedHand } from "./market/moves.ts";
import { type Card, letterOf, lettersOf, marketCards, type Play, phaseOf, textOf } from "./play.ts";
import { holds, isFull, wordsOf } from "./round/moves.ts";
import { playOf } from "./stored.ts";
import Table from "./table.tsx";
import { view } from "./view.ts";

const DEAL: Deal = { deck: "CATRSQUIZNHOMEL", markets: ["DEZOBGAPTIWN", "EXRASODLITNP"] };
const GOAL = "QUIZZES";

const WORDS = {
  CAT: "A round is three words from your 15 cards. Tap C, A and T, then Play word.",
  QUIZ: "Now play QUIZ. A rare letter (J, Q, X or Z) doubles a word; so do three vowels.",
  HOME: "Each card serves once a round. Make a third word from those left: try HOME.",
};

interface Lesson {
  text: string;
  pointAt?: Card[];
}

function roundLesson(play: Play): Lesson {
  if (isFull(play)) return { text: "Three words make a round. Submit it to bank the points." };
  const [word = "", text = ""] =
    Object.entries(WORDS).find(([one]) => !wordsOf(play).includes(one)) ?? [];
  const next = word.startsWith(textOf(play.draft)) ? word[play.draft.length] : undefined;
  const isNext = (card: Card): boolean =>
    letterOf(DEAL, card) === next && !holds(play.words.flat(), card);
  return { text, pointAt: play.hand.filter(isNext) };
}

function marketLesson(play: Play): Lesson {
  if (/Z.*Z/.test(lettersOf(DEAL, stagedHand(play)))) {
    return { text: "The first swap is free; later ones cost more. Now Lock in changes." };
  }
  const pointAt = [
    ...play.hand.filter((c) => letterOf(DEAL, c) === "L"),
    ...marketCards(1).filter((c) => letterOf(DEAL, c) === "Z"),
  ];
  return {
    text: `A second Z makes ${GOAL}, worth ${scoreWord(GOAL).points}. Tap the Z upgrade, then your L.`,
    pointAt,
  };
}

/** The lesson follows the table, so a player who strays from the script is never stuck. */
function lessonFor(play: Play): Lesson {
  const phase = phaseOf(play);
  if (phase === "round") return roundLesson(play);
  if (phase === "market") return marketLesson(play);
  return phase === "intro"
    ? { text: "Between rounds a market sells better cards. Press Start Market." }
    : { text: "That is the game: three rounds, two markets. Your score is the bank at the end." };
}

export default function Tutorial(): JSX.Element {
  const navigate = useNavigate();
  const source = { game: "decks", dictionary: CURRENT_VERSION, deal: DEAL } as const;
  const seat = createSeat({ view, fresh: () => newSitting("decks/tutorial", source, false) });
  const play = createMemo(() => playOf(seat.sitting()));
  const lesson = createMemo(() => lessonFor(play()));
  const isOver = createMemo(() => play().moves.length >= 2 && phaseOf(play()) !== "summary");

  function leave(): void {
    dismissTutorial("decks");
    navigate("/play/decks", { replace: true });
    seat.leave();
  }
  createEffect(isOver, (over) => void (over && leave()));

  return (
    <Table
      title="Tutorial"
      sitting={seat.sitting()}
      onChange={seat.change}
      onGiveUp={seat.leave}
      pointAt={lesson().pointAt}
      banner={
        <Coach
          text={lesson().text}
          action={phaseOf(play()) === "summary" ? "Play today" : "Skip"}
          onAction={leave}
        />
      }
    />
  );
}
