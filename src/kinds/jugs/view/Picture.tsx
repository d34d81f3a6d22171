import type { ReactNode } from 'react';
import { below, levelIn, pathOf } from '../../../controls/board/vessel';
import type { PictureProps } from '../../../controls/board/view';
import { letterOf } from '../../../core/puzzle';
import { numeral } from '../../../locales/format';
import { sumOf, type JugPuzzle } from '../rules';
import { Fountain } from './Fountain';
import { shareOf } from './frame';
import { bandOf, makeGlass } from './glass';
import { goalMarksOf } from './goalMarks';
import { JugBack, JugFront } from './Jug';
import { FOUNTAIN_REACH, fountainAt, scalesOf } from './layout';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './jug.module.css';

const [WIDTH, HEIGHT, GAP] = [52, 78, 14];
/** The fountain is small: it is there to show the rules. */
const FOUNTAIN = { whole: 26, tapAlone: 32, basinAlone: 44, jugHeight: 38 };
const TOTAL_HEIGHT = 24;

/** A brace over all the jugs, with what they are to hold together. */
function Total({ left, right, amount }: Readonly<Record<'left' | 'right' | 'amount', number>>): ReactNode {
  const text = numeral(amount);
  const width = 14 + 7 * text.length;
  return (
    <g className={styles.goal} transform={`translate(0 ${-HEIGHT - 18})`}>
      <path d={`M${left} 12q0-12 12-12H${right - 12}q12 0 12 12`} />
      <rect x={(left + right - width) / 2} y={-9} width={width} height={18} rx={9} />
      <text x={(left + right) / 2} y={4.3}>
        {text}
      </text>
    </g>
  );
}

export default function Picture({ puzzle, position }: PictureProps<JugPuzzle>): ReactNode {
  const { capacities, goal, hasTap, hasDrain } = puzzle;
  const [scales, marks] = [scalesOf(capacities), goalMarksOf(puzzle)];
  const rooms = scales.map(
    (scale, jug) => Math.max(scale * WIDTH, numeral(capacities[jug]).length * 10) + GAP,
  );
  const size = hasTap ? (hasDrain ? FOUNTAIN.whole : FOUNTAIN.tapAlone) : FOUNTAIN.basinAlone;
  const column = hasTap && hasDrain ? size * FOUNTAIN_REACH : 12;
  const left = hasTap || hasDrain ? column + size * FOUNTAIN_REACH : 0;
  const right = left + sumOf(rooms);
  const total = goal.type === 'total' && capacities.length > 1 ? goal.amount : undefined;
  const top = HEIGHT + 6 + (total === undefined ? 0 : TOTAL_HEIGHT);
  return (
    <svg className={boardStyles.picture} viewBox={`0 ${-top} ${right + 4} ${top + 22}`} aria-hidden>
      {left > 0 && (
        <Fountain place={fountainAt(column, 0, size, FOUNTAIN.jugHeight)} {...{ hasTap, hasDrain }} />
      )}
      {total !== undefined && <Total left={left + 4} right={right - 4} amount={total} />}
      {scales.map((scale, jug) => {
        const x = left + sumOf(rooms.slice(0, jug)) + rooms[jug] / 2;
        const glass = makeGlass(scale * WIDTH, scale * HEIGHT);
        const share = shareOf(position[jug], capacities[jug]);
        const level = levelIn(glass, 0, share);
        return (
          <g key={letterOf(jug)} transform={`translate(${x})`}>
            <JugBack glass={glass} />
            <path className={styles.surface} d={pathOf(below(glass.inside, level))} />
            <path className={styles.water} d={pathOf(below(glass.inside, level + bandOf(glass, share)))} />
            <JugFront glass={glass} marks={marks[jug]} />
            <text className={styles.pictureLabel} y={19}>
              {numeral(capacities[jug])}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
