import { memo, type ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { Piece, type PieceProps, type Pose } from '../../../controls/board/Piece';
import type { Point } from '../../../core/graph';
import type { Layout } from './layout';
import { Disc } from './pieces';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './pieces.module.css';

interface Props extends Point, PieceProps {
  readonly layout: Layout;
  readonly disc: number;
  readonly isTop: boolean;
  /** How it gets to its place. A disc that has none is not rendered again for each act. */
  readonly journey?: { readonly poses: readonly Pose[]; readonly timing: Timing };
}

function DiscOnBoard({ layout, disc, isTop, state, x, y, offset, journey }: Props): ReactNode {
  return (
    <Piece
      poses={journey?.poses ?? [{ x, y, tilt: 0 }]}
      timing={journey?.timing}
      offset={offset}
      name="disc"
      state={state}
      className={styles.disc}
    >
      <svg className={boardStyles.layer}>
        <Disc layout={layout} disc={disc} isTop={isTop} isHeld={state.includes('held')} />
      </svg>
    </Piece>
  );
}

export const MovingDisc = memo(DiscOnBoard);
