import type { ReactNode } from 'react';
import type { Point } from '../../core/graph';
import type { Timing } from './animator';
import { rounded, Tween } from './Tween';
import styles from './Piece.module.css';

/** Where the middle of a piece's underside is, and how the piece is turned about it. */
export interface Pose extends Point {
  /** Radians, clockwise. */
  readonly tilt: number;
}

export const AT_REST: Point = { x: 0, y: 0 };

export interface PieceProps {
  /** Words such as `held` and `moving`, with spaces between, for styles and tests to select by. */
  readonly state: string;
  /** How far the player's hand has taken it. */
  readonly offset: Point;
}

interface Props extends PieceProps {
  readonly name: string;
  readonly className: string;
  /** One for each of the act's keyframes. */
  readonly poses: readonly Pose[];
  readonly timing: Timing | undefined;
  readonly children: ReactNode;
}

const transformOf = ({ x, y, tilt }: Pose): string =>
  `translate(${rounded(x)}px, ${rounded(y)}px) rotate(${rounded(tilt)}rad)`;

/** Something that the player can pick up and that moves carry about. */
export function Piece({ name, state, poses, timing, className, offset, children }: Props): ReactNode {
  return (
    <Tween
      timing={timing}
      className={`${styles.piece} ${className}`}
      state={state}
      testId={`${name} ${state}`}
      style={{ translate: `${offset.x}px ${offset.y}px` }}
      transforms={poses.map(transformOf)}
    >
      {children}
    </Tween>
  );
}
