import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { CURRENT_VERSION } from "@wordhand/dictionary";
import { type AnyDeal, GAMES, type GameId } from "@wordhand/engine/games";
import { createMemo, Show } from "solid-js";
import { Coach } from "../../shared/ui/coach.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { isTimed, seatOf } from "../deals/practice.ts";
import { VIEWS } from "../games/views.tsx";
import { createSeat, isFinished, newSitting } from "../table/sittings.ts";
import { createHints } from "./hints.ts";
import { PracticeResult } from "./result.tsx";

function PracticeGame(props: { game: GameId; deal: AnyDeal }): JSX.Element {
  const dealt = { game: props.game, deal: props.deal, dictionary: CURRENT_VERSION };
  const view = VIEWS[dealt.game];
  const seat = createSeat({ view, fresh: () => newSitting(seatOf(dealt), dealt, isTimed.value()) });
  const hints = createHints(seat.sitting, dealt);
  const hasHint = createMemo(() => hints.text() !== undefined);
  return (
    <Show
      when={!isFinished(seat.sitting())}
      fallback={<PracticeResult sitting={seat.sitting()} onLeave={seat.leave} />}
    >
      <view.Table
        title="Practice"
        sitting={seat.sitting()}
        onChange={seat.change}
        onGiveUp={seat.leave}
        tool={
          <button
            type="button"
            class="button small"
            onClick={hints.ask}
            onMouseDown={(event) => event.preventDefault()}
          >
            Hint
          </button>
        }
        banner={
          hasHint() && (
            <Coach
              text={hints.text() ?? ""}
              action={hints.hasMore() ? "Show me" : "Hide"}
              onAction={hints.hasMore() ? hints.ask : hints.hide}
            />
          )
        }
      />
    </Show>
  );
}

export default function PracticePage(): JSX.Element {
  const params = useParams<{ game: GameId; deal: string }>();
  const deal = createMemo(() => VIEWS[params.game].readDeal(params.deal));
  return (
    <Show
      when={deal()}
      keyed
      fallback={
        <Page title={`${GAMES[params.game].title} practice`}>
          <section class="panel pending">
            <p>This link does not hold a whole deal. Check that all of it was copied.</p>
            <a class="button primary" href={`/practice/${params.game}`}>
              Practise with a new deal
            </a>
          </section>
        </Page>
      }
    >
      {(dealt) => <PracticeGame game={params.game} deal={dealt} />}
    </Show>
  );
}
