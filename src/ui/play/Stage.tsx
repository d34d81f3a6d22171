import { t } from '@lingui/core/macro';
import { memo, useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Boundary } from '../../controls/Boundary';
import type { Move } from '../../core/puzzle';
import { hintedMove, previewOf } from '../../game/session/board';
import { isTimeUp } from '../../game/session/clock';
import { callPlaceOf } from '../../game/session/panels';
import type { Session } from '../../game/session/session';
import { useResults } from '../../game/store/results';
import { dispatch, useSession } from '../../game/store/session';
import { paceOf, useSettings } from '../../game/store/settings';
import { kindOf } from '../../kinds';
import { viewFor } from '../../kinds/views';
import { sceneryOf } from '../../levels/path';
import { announce } from '../shell/announce';
import { playCue } from '../sound/cues';
import { ClockFace } from './Clock';

const makeMove = (move: Move): void => dispatch({ is: 'move', move });

function say(text: string, isRefusal?: boolean): void {
  dispatch(isRefusal ? { is: 'refuse', text } : { is: 'clear-objection' });
  if (!isRefusal) announce(text);
}

function endPreview(): boolean {
  const isPreview = previewOf(useSession.getState()) !== undefined;
  if (isPreview) dispatch({ is: 'preview' });
  return !isPreview;
}

export function isNewcomer({ setup, game, isGuest }: Session): boolean {
  const view = viewFor(setup.puzzle.kind);
  return !isGuest && !game.attempt.history.some(({ move }) => move && view.isLearned(move));
}

/** What the board shows, where that is not simply the player's own game. */
function captionOf(session: Session): string | undefined {
  const { mode, isGuest } = session;
  if (previewOf(session)) return t`Preview`;
  if (mode.is === 'replay') return mode.of === 'solution' ? t`Replay` : t`Replay of a guest game`;
  if (mode.is === 'review' && mode.step < mode.history.length - 1) return t`Reviewing`;
  return isGuest ? t`Guest game` : undefined;
}

/** The pieces that the recursion is speaking of. */
function litPieces(session: Session): readonly number[] | undefined {
  const [{ puzzle }, place] = [session.setup, callPlaceOf(session)];
  return place && kindOf(puzzle).recursion?.litPieces(puzzle, place);
}

/** A preview changes in place, unless the search is replaying the way that it found. */
const previewedMove = ({ panel }: Session): Move | undefined =>
  panel?.is === 'search' ? panel.arrivedBy : undefined;

function BoardOnStage({ onSettled }: { readonly onSettled: (isSettled: boolean) => void }): ReactNode {
  const { puzzle, seconds } = useSession((session) => session.setup);
  const { caption, hasRunOut, speed, ...shown } = useSession(
    useShallow((session) => ({
      position: previewOf(session) ?? session.board.position,
      lastMove: previewedMove(session) ?? session.board.arrivedBy,
      isPreview: previewOf(session) !== undefined && !previewedMove(session),
      putDownCount: session.putDownCount,
      hint: previewOf(session) ? undefined : hintedMove(session),
      isNewcomer:
        session.mode.is === 'play' && !previewOf(session) && !isTimeUp(session) && isNewcomer(session),
      hasRunOut: isTimeUp(session),
      speed: session.mode.is === 'replay' ? session.mode.speed : 1,
      caption: captionOf(session),
    })),
  );
  const spotlight = useSession(useShallow(litPieces));
  // The pointing hand is for someone who has never won a puzzle of this kind.
  const hasWonOne = useResults((results) => [...results.keys()].some((name) => name.startsWith(puzzle.kind)));
  const hasShortcuts = useSettings((settings) => settings.shortcuts);
  // A step lasts several times as long as its move, so a move need not speed up until the step is nearly as short.
  const pace = useSettings(paceOf) * (speed < 1 ? speed : Math.max(1, speed / 3));
  const countdown = useMemo(
    () => (seconds ? { face: <ClockFace />, hasRunOut } : undefined),
    [seconds, hasRunOut],
  );

  const scenery = useMemo(() => sceneryOf(puzzle), [puzzle]);
  const { Board } = viewFor(puzzle.kind);
  return (
    <section className="stage" aria-label={t`Board`} aria-describedby="goal" tabIndex={-1}>
      <Boundary>
        <Board
          {...shown}
          {...{ puzzle, scenery, spotlight, countdown, pace, hasShortcuts, onSettled }}
          isNewcomer={shown.isNewcomer && !hasWonOne}
          onPress={endPreview}
          onMove={makeMove}
          onSay={say}
          onCue={playCue}
        />
      </Boundary>
      {caption && <p className="stage-caption">{caption}</p>}
    </section>
  );
}

export const Stage = memo(BoardOnStage);
