import { memo, type ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { rounded, Tween } from '../../../controls/board/Tween';
import type { Point } from '../../../core/graph';
import { Fall } from './Fall';
import { JugBack, JugFront, type FrontProps } from './Jug';
import type { JugFrame } from './frame';
import type { Stream } from './stream';
import { Water } from './Water';

interface Props extends FrontProps {
  readonly frames: readonly JugFrame[];
  /** A stream that falls into this jug, behind its front wall. */
  readonly streams?: readonly Stream[];
  readonly timing: Timing | undefined;
  readonly className: string;
  /** How far the player's hand has taken it. */
  readonly offset: Point;
}

function JugOnBoard({ frames, streams, timing, className, offset, ...front }: Props): ReactNode {
  const { glass } = front;
  const poses = frames.map(({ pose }) => pose);
  return (
    <Tween
      timing={timing}
      className={`piece jug ${className}`}
      style={{ translate: `${offset.x}px ${offset.y}px` }}
      transforms={poses.map(
        ({ x, y, tilt }) => `translate(${rounded(x)}px, ${rounded(y)}px) rotate(${rounded(tilt)}rad)`,
      )}
    >
      <svg className="layer">
        <JugBack glass={glass} />
      </svg>
      {streams && <Fall streams={streams} origins={poses} timing={timing} />}
      <Water glass={glass} frames={frames} timing={timing} />
      <svg className="layer jug-front">
        <JugFront {...front} />
      </svg>
    </Tween>
  );
}

export const MovingJug = memo(JugOnBoard);
