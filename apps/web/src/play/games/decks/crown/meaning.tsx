import type { JSX } from "@solidjs/web";
import { clueFor } from "@wordhand/engine/decks";
import { createSenses } from "../../../../shared/meanings/senses.ts";
import type { Query } from "../../../../shared/server/query.ts";
import { MEANING_UNAVAILABLE } from "./crown-word.ts";

/** The first clue: what the Crown word means, unless that would give it away. */
export default function Meaning(props: { word: Query<string | null> }): JSX.Element {
  const { word } = props;
  const senses = createSenses(() => word.data() ?? undefined);

  function text(): string {
    if (word.error() ?? senses.error()) return MEANING_UNAVAILABLE;
    const [found, known] = [word.data(), senses.data()];
    if (!found || !known) return "…";
    const meaning = clueFor(found, known);
    return meaning ? `“${meaning.text}”` : "Its meaning would give it away. Try the next clue.";
  }
  return <>{text()}</>;
}
