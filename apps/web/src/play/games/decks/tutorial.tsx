import type { JSX } from "@solidjs/web";
import { Tutorial } from "../../table/tutorial.tsx";
import { DEAL, lessonAt, TARGETS } from "./lessons.ts";
import { playOf } from "./saving.ts";
import { view } from "./view.ts";

export default function DecksTutorial(): JSX.Element {
  return (
    <Tutorial
      game="decks"
      view={view}
      deal={DEAL}
      targets={TARGETS}
      lessonFor={(saved) => lessonAt(playOf(saved))}
    />
  );
}
