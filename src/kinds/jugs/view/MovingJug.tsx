import { memo, type ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { Fall } from '../../../controls/board/Fall';
import { Piece, type PieceProps } from '../../../controls/board/Piece';
import type { Stream } from '../../../controls/board/stream';
import { Amount } from './Amount';
import type { JugFrame } from './frame';
import { JugBack, JugFront, type FrontProps } from './Jug';
import { Water } from './Water';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './jug.module.css';

interface Props extends FrontProps, PieceProps {
  readonly capacity: number;
  readonly frames: readonly JugFrame[];
  /** One for each frame. */
  readonly amounts: readonly number[];
  /** A stream that falls into this jug, behind its front wall. */
  readonly streams?: readonly Stream[];
  readonly timing: Timing | undefined;
}

function JugOnBoard({ frames, amounts, streams, timing, state, offset, ...front }: Props): ReactNode {
  const { glass, capacity } = front;
  const poses = frames.map(({ pose }) => pose);
  return (
    <Piece {...{ poses, timing, offset, state }} name="jug" className={styles.jug}>
      <svg className={boardStyles.layer}>
        <JugBack glass={glass} />
      </svg>
      {streams && <Fall streams={streams} origins={poses} timing={timing} />}
      <Water glass={glass} frames={frames} timing={timing} />
      <svg className={`${boardStyles.layer} ${styles.front}`}>
        <JugFront {...front} />
      </svg>
      <Amount {...{ glass, frames, amounts, timing, capacity }} />
    </Piece>
  );
}

export const MovingJug = memo(JugOnBoard);
