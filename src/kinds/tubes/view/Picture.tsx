import type { ReactNode } from 'react';
import type { PictureProps } from '../../../controls/board/view';
import { letterOf } from '../../../core/puzzle';
import { unitsOf, type TubePuzzle } from '../rules';
import { makeGlass } from './glass';
import { StillTube } from './Tube';

const [WIDTH, UNIT, PITCH, GAP] = [30, 24, 42, 12];
const LONGEST_ROW = 10;

export default function Picture({ puzzle, position }: PictureProps<TubePuzzle>): ReactNode {
  const glass = makeGlass(WIDTH, UNIT, puzzle.depth);
  const rows = position.length > LONGEST_ROW ? 2 : 1;
  const [columns, rowHeight] = [Math.ceil(position.length / rows), glass.height + GAP];
  return (
    <svg className="picture" viewBox={`0 0 ${columns * PITCH} ${rows * rowHeight}`} aria-hidden>
      {position.map((tube, place) => (
        <g
          key={letterOf(place)}
          transform={`translate(${((place % columns) + 0.5) * PITCH} ${(Math.floor(place / columns) + 1) * rowHeight - GAP / 2})`}
        >
          <StillTube glass={glass} units={unitsOf(tube)} />
        </g>
      ))}
    </svg>
  );
}
