/** While a move is open: the player's own table, or the wait for everyone else's. */
import { dynamicComponent, type JSX } from "@solidjs/web";
import type { WordJudge } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { byId } from "@wordhand/engine/rooms";
import { Loading, Show } from "solid-js";
import { VIEWS } from "../play/games/views.tsx";
import { Confirm } from "../shared/ui/dialog.tsx";
import { counted } from "../shared/ui/format.ts";
import type { LiveRoom } from "./connection.ts";
import { RoomClock, RoomFrame, Trouble } from "./frame.tsx";
import { RoomLinks } from "./menu.tsx";
import { createOwnGame, noticeIn } from "./own-game.ts";
import { Finished, ReactionButtons, Seats } from "./people.tsx";
import { isDealtIn, isHost, missedPlayers } from "./seats.ts";

/** Its one button that cannot be undone is at the top, far from where Submit Round was. */
export function Waiting(props: { room: LiveRoom; note: string; notice?: string }): JSX.Element {
  const { view, send } = props.room;
  const missed = (): string[] => missedPlayers(view()).map(({ name }) => name);
  return (
    <RoomFrame
      room={props.room}
      heading={GAMES[view().game].live.moveName(view().index)}
      notice={props.notice}
    >
      <Show when={isHost(view()) && missed().length > 0}>
        <button type="button" class="button" onClick={() => send({ type: "go-on" })}>
          Go on without <bdi>{new Intl.ListFormat("en-GB").format(missed())}</bdi>
        </button>
      </Show>
      <Seats room={props.room}>
        <RoomClock room={props.room} />
      </Seats>
      <div class="room-foot">
        <ReactionButtons room={props.room} />
        <p class="room-status" role="status">
          {view().paused ? "Paused until someone comes back." : props.note}
        </p>
      </div>
    </RoomFrame>
  );
}

function FinishEarly(props: { words: number; onConfirm(): void }): JSX.Element {
  return (
    <Confirm
      label="Finish early"
      question={`Finish with ${props.words ? counted(props.words, "word") : "no words"}?`}
      answer="Yes, finish"
      cancel="Keep looking"
      onConfirm={props.onConfirm}
    >
      Fewer than three words score half their points.
    </Confirm>
  );
}

function OwnMove(props: { room: LiveRoom; words: WordJudge }): JSX.Element {
  const { view } = props.room;
  const own = createOwnGame(props.room, () => props.words);
  const notice = (): string | undefined => noticeIn(view(), props.words);
  const Table = dynamicComponent(() => VIEWS[view().game].Table);
  const score = (): number => byId(view().players, view().you?.id ?? null)?.score ?? 0;
  const note = (): string =>
    view().you?.moves[view().index]
      ? "Your move is in. Waiting for the others."
      : "Sending your move…";
  return (
    <Show
      when={own.isOpen()}
      fallback={<Waiting room={props.room} note={note()} notice={notice()} />}
    >
      <Loading fallback={<Waiting room={props.room} note="Dealing…" />}>
        <Table
          title={`Live · ${counted(score(), "point")}`}
          savedGame={own.table()}
          onChange={own.change}
          onGiveUp={own.finishEarly}
          gauge={<RoomClock room={props.room} />}
          banner={
            <>
              <div class="room-strip">
                <Finished room={props.room} />
                <Show when={own.shortRound() !== undefined}>
                  <FinishEarly words={own.shortRound() ?? 0} onConfirm={own.finishEarly} />
                </Show>
              </div>
              <Trouble room={props.room} notice={notice()} />
            </>
          }
          exit={<RoomLinks room={props.room} />}
        />
      </Loading>
    </Show>
  );
}

export function Move(props: { room: LiveRoom; words: WordJudge }): JSX.Element {
  return (
    <Show
      when={isDealtIn(props.room.view())}
      fallback={
        <Waiting room={props.room} note="A game is under way. You will play in the next." />
      }
    >
      <OwnMove room={props.room} words={props.words} />
    </Show>
  );
}
