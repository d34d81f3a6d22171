import { memo, type ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { Piece, type PieceProps, type Pose } from '../../../controls/board/Piece';
import type { Point } from '../../../core/graph';
import type { Layout } from './layout';
import { Disc } from './pieces';

interface Props extends Point, PieceProps {
  readonly layout: Layout;
  readonly disc: number;
  readonly isTop: boolean;
  /** How it gets to its place. A disc that has none is not rendered again for each act. */
  readonly journey?: { readonly poses: readonly Pose[]; readonly timing: Timing };
}

function DiscOnBoard({ layout, disc, isTop, className, x, y, offset, journey }: Props): ReactNode {
  return (
    <Piece
      poses={journey?.poses ?? [{ x, y, tilt: 0 }]}
      timing={journey?.timing}
      offset={offset}
      className={`disc ${className}`}
    >
      <svg className="layer">
        <Disc layout={layout} disc={disc} isTop={isTop} />
      </svg>
    </Piece>
  );
}

export const MovingDisc = memo(DiscOnBoard);
