import { t } from '@lingui/core/macro';
import { Volume2, VolumeX } from 'lucide-react';
import { memo, use, useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { BoardPlacing } from '../../controls/board/BoardFrame';
import type { BoardProps, Countdown } from '../../controls/board/view';
import { Boundary } from '../../controls/Boundary';
import { Button } from '../../controls/Button';
import type { Move, Puzzle } from '../../core/puzzle';
import type { Game } from '../../game/createGame';
import { hintedMove, previewOf } from '../../game/session/board';
import { isTimeUp, isUrgent } from '../../game/session/clock';
import { callPlaceOf } from '../../game/session/panels';
import { isGuest, type Session } from '../../game/session/session';
import { paceOf } from '../../game/settings';
import { kindOf } from '../../kinds';
import { viewFor } from '../../kinds/views';
import { sceneryOf } from '../../levels/path';
import { announce } from '../../parts/Announcer';
import { shownPosition } from '../../parts/shownPosition';
import { useGame, useSession, useSettings } from '../../parts/useGame';
import { Alarm } from './Alarm';
import { Clock } from './Clock';
import { playCue } from './sound/cues';
import styles from './Stage.module.css';

type Handlers = Pick<BoardProps<Puzzle>, 'onMove' | 'onSay' | 'onPress' | 'onCue' | 'onShown'>;

function handlersFor(game: Game): Handlers {
  const { dispatch, getState } = game;
  return {
    onMove: (move) => dispatch({ is: 'move', move }),
    onSay(text, isRefusal) {
      dispatch(isRefusal ? { is: 'refuse', text } : { is: 'clear-refusal' });
      if (!isRefusal) announce(game, text);
    },
    // A press on a previewed position only ends the preview.
    onPress() {
      const isPreview = previewOf(getState().session) !== undefined;
      if (isPreview) dispatch({ is: 'preview' });
      return !isPreview;
    },
    onShown: (position) => shownPosition(game).setState({ position }),
    onCue: (cue) => playCue(game, cue),
  };
}

/** What the board shows, where that is not simply the player's own game. */
function captionOf(session: Session): string | undefined {
  const { mode } = session;
  if (previewOf(session)) return t`Preview`;
  if (mode.is === 'replay') return mode.of === 'solution' ? t`Replay` : t`Replay of a guest game`;
  if (mode.is === 'review' && mode.step < mode.history.length - 1) return t`Reviewing`;
  return isGuest(session) ? t`Guest game` : undefined;
}

/** The pieces to highlight for the call that the recursion lesson shows. */
function litPieces(session: Session): readonly number[] | undefined {
  const { puzzle } = session.setup;
  const place = callPlaceOf(session);
  return place && kindOf(puzzle).recursion?.litPieces(puzzle, place);
}

const bombStateOf = (session: Session): Countdown['state'] =>
  isTimeUp(session) ? 'blown' : isUrgent(session) ? 'urgent' : 'armed';

/** A preview changes in place, unless the search is replaying the way that it found. */
const previewedMove = ({ panel }: Session): Move | undefined =>
  panel?.is === 'search' ? panel.arrivedBy : undefined;

function SoundSwitch(): ReactNode {
  const { changeSettings } = useGame();
  const sound = useSettings((settings) => settings.sound);
  return (
    <Button
      look="quiet"
      className={styles.soundSwitch}
      icon={sound ? Volume2 : VolumeX}
      label={t`Sound`}
      role="switch"
      aria-checked={sound}
      onClick={() => changeSettings({ sound: !sound })}
    />
  );
}

function BoardOnStage({ isOver, onSettled }: Pick<BoardProps<Puzzle>, 'isOver' | 'onSettled'>): ReactNode {
  const { puzzle, seconds, options } = useSession((session) => session.setup);
  const { caption, isStamped, bomb, speed, ...shown } = useSession(
    useShallow((session) => ({
      position: previewOf(session) ?? session.board.position,
      lastMove: previewedMove(session) ?? session.board.arrivedBy,
      isPreview: previewOf(session) !== undefined && !previewedMove(session),
      putDownCount: session.putDownCount,
      hint: previewOf(session) ? undefined : hintedMove(session),
      bomb: bombStateOf(session),
      speed: session.mode.is === 'replay' ? session.mode.speed : 1,
      caption: captionOf(session),
      isStamped: session.mode.is === 'right-claim',
    })),
  );
  const spotlight = useSession(useShallow(litPieces));
  const game = useGame();
  const handlers = useMemo(() => handlersFor(game), [game]);
  const hasShortcuts = useSettings((settings) => settings.shortcuts);
  // A step lasts several times as long as its move, so a move need not speed up until the step is nearly as short.
  const pace = useSettings(paceOf) * (speed < 1 ? speed : Math.max(1, speed / 3));
  const countdown = useMemo(() => (seconds ? { clock: <Clock />, state: bomb } : undefined), [seconds, bomb]);

  const scenery = useMemo(() => sceneryOf(puzzle), [puzzle]);
  const placeBoard = use(BoardPlacing);
  const { Board } = viewFor(puzzle.kind);
  return (
    <section
      className={styles.stage}
      data-part="stage"
      aria-label={t`Board`}
      aria-describedby="goal"
      tabIndex={-1}
    >
      <Boundary>
        {placeBoard(
          <Board
            {...shown}
            {...{ puzzle, scenery, spotlight, countdown, pace, hasShortcuts, isOver, onSettled }}
            rows={options?.rows}
            colours={options?.colours}
            {...handlers}
          />,
        )}
      </Boundary>
      {seconds && <Alarm />}
      {isStamped && (
        <div className={styles.stampRoom} aria-hidden>
          <p className={styles.stamp} data-testid="stamp">{t`No solution`}</p>
        </div>
      )}
      <SoundSwitch />
      {caption && <p className={styles.caption}>{caption}</p>}
    </section>
  );
}

export const Stage = memo(BoardOnStage);
