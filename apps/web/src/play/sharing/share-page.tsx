import type { JSX } from "@solidjs/web";
import { OthersGame } from "./others-game.tsx";
import { createSharedResult } from "./shared-result.ts";

export { prepare } from "./shared-result.ts";

export default function SharePage(props: { id: string }): JSX.Element {
  const result = createSharedResult(() => props.id);
  return <OthersGame query={result} share={props.id} />;
}
