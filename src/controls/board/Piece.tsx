import type { ReactNode } from 'react';
import type { Point } from '../../core/graph';
import type { Timing } from './animator';
import { rounded, Tween } from './Tween';

/** Where the middle of a piece's underside is, and how the piece is turned about it. */
export interface Pose extends Point {
  /** Radians, clockwise. */
  readonly tilt: number;
}

export const AT_REST: Point = { x: 0, y: 0 };

export interface PieceProps {
  readonly className: string;
  /** How far the player's hand has taken it. */
  readonly offset: Point;
}

interface Props extends PieceProps {
  /** One for each of the act's keyframes. */
  readonly poses: readonly Pose[];
  readonly timing: Timing | undefined;
  readonly children: ReactNode;
}

const transformOf = ({ x, y, tilt }: Pose): string =>
  `translate(${rounded(x)}px, ${rounded(y)}px) rotate(${rounded(tilt)}rad)`;

/** Something that the player can pick up and that moves carry about. */
export function Piece({ poses, timing, className, offset, children }: Props): ReactNode {
  return (
    <Tween
      timing={timing}
      className={`piece ${className}`}
      testId={className}
      style={{ translate: `${offset.x}px ${offset.y}px` }}
      transforms={poses.map(transformOf)}
    >
      {children}
    </Tween>
  );
}
