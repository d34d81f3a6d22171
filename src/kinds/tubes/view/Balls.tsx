import type { ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { rounded, Tween } from '../../../controls/board/Tween';
import type { Tube } from '../tube';
import { middleOfUnit, type TubeGlass } from './glass';
import { unitsBetween } from './layers';
import type { TubeFrame } from './pour';
import { Ball } from './Tube';
import boardStyles from '../../../controls/board/board.module.css';

interface Props {
  readonly glass: TubeGlass;
  readonly from: Tube;
  readonly to: Tube;
  readonly frames: readonly TubeFrame[];
  readonly timing: Timing | undefined;
}

/** The balls in a tube that is changing. One that leaves or arrives without a hop shrinks away, or grows. */
export function Balls({ glass, from, to, frames, timing }: Props): ReactNode {
  return unitsBetween(from, to, frames).map(({ colour, height, shares }) => (
    <Tween
      key={`${height} ${colour}`}
      timing={timing}
      style={{ top: middleOfUnit(glass, height) }}
      transforms={shares.map((share) => `scale(${rounded(share)})`)}
    >
      <svg className={boardStyles.layer}>
        <Ball glass={glass} colour={colour} />
      </svg>
    </Tween>
  ));
}
