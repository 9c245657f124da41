import type { JSX } from "@solidjs/web";
import { rules } from "@wordhand/engine/decks";
import { Tutorial } from "../../table/tutorial.tsx";
import { isWellFormed } from "./formats.ts";
import { DEAL, LAST_WORD, lessonAt } from "./lessons.ts";
import { playOf } from "./saving.ts";
import Table from "./table.tsx";

export default function DecksTutorial(): JSX.Element {
  return (
    <Tutorial
      game="decks"
      view={{ Table, rules, isWellFormed }}
      deal={DEAL}
      lessonFor={(saved) => lessonAt(playOf(saved))}
      lastWord={LAST_WORD}
    />
  );
}
