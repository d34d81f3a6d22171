import { easeIn } from 'framer-motion';
import { memo, useState, type ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { Fall } from '../../../controls/board/Fall';
import { during } from '../../../controls/board/motion';
import { Piece, type PieceProps } from '../../../controls/board/Piece';
import type { Stream } from '../../../controls/board/stream';
import { rounded, Tween } from '../../../controls/board/Tween';
import { topOf, unitsOf, type Tube } from '../tube';
import { Balls } from './Balls';
import type { TubeGlass } from './glass';
import { Liquid } from './Liquid';
import type { TubeFrame } from './pour';
import { Cork, StillUnits, TubeBack, TubeFront } from './Tube';
import { usePaints } from './usePaints';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './tube.module.css';

/** The place and size of each glint, in fortieths of a tube's width from its mouth. */
const GLINTS = [
  [-27, -12, 1],
  [25, -20, 0.8],
  [-8, -29, 0.6],
  [29, 8, 0.55],
];

interface Props extends PieceProps {
  readonly glass: TubeGlass;
  readonly from: Tube;
  readonly to: Tube;
  readonly wasCorked: boolean;
  readonly isCorked: boolean;
  readonly frames: readonly TubeFrame[];
  /** A stream that falls into this tube, behind its front wall. */
  readonly streams?: readonly Stream[];
  readonly timing: Timing | undefined;
}

/** CSS shows them once, and then leaves them invisible. */
function Glints({ glass }: Pick<Props, 'glass'>): ReactNode {
  return (
    <svg className={`${boardStyles.layer} ${styles.glints}`} style={{ top: -glass.height }}>
      {GLINTS.map(([x, y, size]) => (
        <path
          key={x}
          d="M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8z"
          transform={`scale(${glass.width / 40}) translate(${x} ${y}) scale(${size})`}
        />
      ))}
    </svg>
  );
}

function TubeOnBoard(props: Props): ReactNode {
  const paintOf = usePaints();
  const { glass, from, to, wasCorked, isCorked, frames, streams, timing, state, offset } = props;
  const Units = glass.rule === 'balls' ? Balls : Liquid;
  const poses = frames.map(({ pose }) => pose);
  // One drawing costs the browser less in each frame than a sheet for every layer.
  const isStill = frames.length === 1;
  const [atFirst] = useState(from);
  const corkAt = ({ corking }: TubeFrame): string => {
    const share = wasCorked && isCorked ? 1 : isCorked ? corking : 1 - corking;
    const y = -glass.height - glass.width * 0.8 * (1 - easeIn(share));
    return `translateY(${rounded(y)}px) scale(${rounded(during(0, 0.4, share))})`;
  };
  return (
    <Piece {...{ poses, timing, offset, state }} name="tube" className={styles.tube}>
      <svg className={boardStyles.layer}>
        <TubeBack glass={glass} />
        {isStill && <StillUnits glass={glass} units={unitsOf(to)} />}
      </svg>
      {streams && (
        <div style={{ color: paintOf(topOf(to)).fill }}>
          <Fall streams={streams} origins={poses} timing={timing} />
        </div>
      )}
      {!isStill && <Units {...{ glass, from, to, frames, timing }} />}
      {(wasCorked || isCorked) && (
        <Tween timing={timing} transforms={frames.map(corkAt)}>
          <svg className={boardStyles.layer}>
            <Cork glass={glass} />
          </svg>
        </Tween>
      )}
      <svg className={`${boardStyles.layer} ${styles.front}`}>
        <TubeFront glass={glass} />
      </svg>
      {wasCorked && isCorked && to !== atFirst && <Glints glass={glass} />}
    </Piece>
  );
}

export const MovingTube = memo(TubeOnBoard);
