import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import type { Day } from "@wordhand/engine";
import { weekOf } from "@wordhand/engine/leagues";
import { today } from "../../shared/server/clock.ts";
import { Page } from "../../shared/ui/page.tsx";
import { TheLeague } from "./the-league.tsx";

export default function TheLeaguePage(): JSX.Element {
  const params = useParams<{ day?: Day }>();
  return (
    <Page title="The League">
      <TheLeague week={weekOf(params.day ?? today())} />
    </Page>
  );
}
