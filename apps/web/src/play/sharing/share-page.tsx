import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { OthersGame } from "./others-game.tsx";
import { createSharedResult } from "./shared-result.ts";

export { prepare } from "./shared-result.ts";

export default function SharePage(): JSX.Element {
  const params = useParams<{ id: string }>();
  const result = createSharedResult(() => params.id);
  return <OthersGame query={result} share={params.id} />;
}
