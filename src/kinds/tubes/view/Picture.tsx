import type { ReactNode } from 'react';
import type { PictureProps } from '../../../controls/board/view';
import { letterOf } from '../../../core/puzzle';
import { unitsOf, type TubePuzzle } from '../rules';
import { makeGlass } from './glass';
import { StillTube } from './Tube';
import boardStyles from '../../../controls/board/board.module.css';

const [WIDTH, UNIT, PITCH, GAP] = [30, 24, 42, 12];
/** A row that is more times as wide as it is high becomes two. */
const FLATTEST = 3.3;

export default function Picture({ puzzle, position }: PictureProps<TubePuzzle>): ReactNode {
  const glass = makeGlass(WIDTH, UNIT, puzzle.depth);
  const rowHeight = glass.height + GAP;
  const rows = position.length * PITCH > FLATTEST * rowHeight ? 2 : 1;
  const columns = Math.ceil(position.length / rows);
  return (
    <svg className={boardStyles.picture} viewBox={`0 0 ${columns * PITCH} ${rows * rowHeight}`} aria-hidden>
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
