import type { ReactNode } from 'react';
import type { PictureProps } from '../../../controls/board/view';
import type { HanoiPuzzle } from '../puzzle';
import { layOut, restingPoses } from './layout';
import { Disc, Pegs } from './pieces';

const SIZE = { width: 240, height: 150 };

export default function Picture({ puzzle, position }: PictureProps<HanoiPuzzle>): ReactNode {
  const layout = layOut(puzzle.pegs, position.length, SIZE);
  const top = layout.pegTop - 2;
  return (
    <svg className="picture" viewBox={`0 ${top} ${SIZE.width} ${SIZE.height - top}`} aria-hidden>
      <Pegs layout={layout} />
      {restingPoses(layout, position)
        .map((pose, index) => ({ ...pose, disc: index + 1 }))
        .map(({ x, y, disc }) => (
          <g key={disc} className="disc" transform={`translate(${x} ${y})`}>
            <Disc layout={layout} disc={disc} />
          </g>
        ))}
    </svg>
  );
}
