import { memo, type ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { rounded, Tween } from '../../../controls/board/Tween';
import type { Point } from '../../../core/graph';
import type { DiscPose, Layout } from './layout';
import { Disc } from './pieces';

interface Props extends Point {
  readonly layout: Layout;
  readonly disc: number;
  readonly className: string;
  /** How far the player's hand has taken it, as a CSS `translate`. */
  readonly offset: string;
  /** How it gets to its place. A disc that has none is not rendered again for each act. */
  readonly journey?: { readonly poses: readonly DiscPose[]; readonly timing: Timing };
}

const transformOf = ({ x, y, tilt = 0 }: DiscPose): string =>
  `translate(${rounded(x)}px, ${rounded(y)}px) rotate(${rounded(tilt)}deg)`;

function DiscOnBoard({ layout, disc, className, x, y, offset, journey }: Props): ReactNode {
  return (
    <Tween
      className={`piece disc ${className}`}
      style={{ translate: offset }}
      timing={journey?.timing}
      transforms={(journey?.poses ?? [{ x, y }]).map(transformOf)}
    >
      <svg className="layer">
        <Disc layout={layout} disc={disc} />
      </svg>
    </Tween>
  );
}

export const MovingDisc = memo(DiscOnBoard);
