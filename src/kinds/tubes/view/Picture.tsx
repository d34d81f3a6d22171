import type { ReactNode } from 'react';
import type { PictureProps } from '../../../controls/board/view';
import { letterOf } from '../../../core/puzzle';
import type { TubePuzzle } from '../rules';
import { unitsOf } from '../tube';
import { BALL_SHARE, makeGlass } from './glass';
import { StillTube } from './Tube';
import boardStyles from '../../../controls/board/board.module.css';

const WIDTH = 30;
const UNIT = WIDTH * BALL_SHARE;
const PITCH = 42;
const GAP = 12;
/** A row that is more times as wide as it is high becomes two. */
const FLATTEST = 3.3;

export default function Picture({ puzzle, position }: PictureProps<TubePuzzle>): ReactNode {
  const glasses = puzzle.sizes.map((size) => makeGlass(WIDTH, UNIT, size, puzzle.rule));
  const rowHeight = Math.max(...glasses.map(({ height }) => height)) + GAP;
  const rows = position.length * PITCH > FLATTEST * rowHeight ? 2 : 1;
  const columns = Math.ceil(position.length / rows);
  return (
    <svg className={boardStyles.picture} viewBox={`0 0 ${columns * PITCH} ${rows * rowHeight}`} aria-hidden>
      {position.map((tube, place) => (
        <g
          key={letterOf(place)}
          transform={`translate(${((place % columns) + 0.5) * PITCH} ${(Math.floor(place / columns) + 1) * rowHeight - GAP / 2})`}
        >
          <StillTube glass={glasses[place]} units={unitsOf(tube)} />
        </g>
      ))}
    </svg>
  );
}
