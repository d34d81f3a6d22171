import type { ReactNode } from 'react';
import { below, levelIn, pathOf } from '../../../controls/board/vessel';
import type { PictureProps } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { letterOf } from '../../../core/puzzle';
import { numeral } from '../../../locales/format';
import { amountsOf, sumOf, type JugPuzzle } from '../rules';
import { storyOf } from '../story';
import { Fountain } from './Fountain';
import { shareOf } from './frame';
import { bandOf, makeGlass } from './glass';
import { JugBack, JugFront } from './Jug';
import { FOUNTAIN_REACH, fountainAt, scalesOf } from './layout';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './jug.module.css';

const WIDTH = 52;
const HEIGHT = 78;
const GAP = 14;
/** The fountain is small: it is there to show the rules. */
const FOUNTAIN = { whole: 26, tapAlone: 32, basinAlone: 44, jugHeight: 38 };
const TAG_ROW = 24;

function Tag({ x, y, text }: Point & { readonly text: string }): ReactNode {
  const width = 14 + 8 * text.length;
  return (
    <g className={styles.goal} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y={-10} width={width} height={20} rx={10} />
      <text y={5}>{text}</text>
    </g>
  );
}

/** Over all the jugs, since any of them will do. A brace says that they hold the amount together. */
function SharedGoal({
  puzzle: { goal, capacities },
  left,
  right,
}: Readonly<{ puzzle: JugPuzzle; left: number; right: number }>): ReactNode {
  const y = -HEIGHT - 18;
  return (
    <>
      {goal.type === 'total' && capacities.length > 1 && (
        <path className={styles.brace} d={`M${left} ${y + 12}q0-12 12-12H${right - 12}q12 0 12 12`} />
      )}
      <Tag x={(left + right) / 2} y={y} text={amountsOf(goal).map(numeral).join(' · ')} />
    </>
  );
}

export default function Picture({ puzzle, position }: PictureProps<JugPuzzle>): ReactNode {
  const { capacities, goal, hasTap, hasDrain } = puzzle;
  const scales = scalesOf(capacities);
  const story = storyOf(puzzle);
  const rooms = scales.map(
    (scale, jug) => Math.max(scale * WIDTH, numeral(capacities[jug]).length * 10) + GAP,
  );
  const size = hasTap ? (hasDrain ? FOUNTAIN.whole : FOUNTAIN.tapAlone) : FOUNTAIN.basinAlone;
  const column = hasTap && hasDrain ? size * FOUNTAIN_REACH : 12;
  const left = hasTap || hasDrain ? column + size * FOUNTAIN_REACH : 0;
  const right = left + sumOf(rooms);
  const top = HEIGHT + 6 + TAG_ROW;
  return (
    <svg
      className={boardStyles.picture}
      viewBox={`0 ${-top} ${right + 4} ${top + 22}`}
      data-liquid={story.liquid}
      aria-hidden
    >
      {left > 0 && (
        <Fountain place={fountainAt(column, 0, size, FOUNTAIN.jugHeight)} {...{ hasTap, hasDrain, story }} />
      )}
      {goal.type !== 'named' && <SharedGoal puzzle={puzzle} left={left + 4} right={right - 4} />}
      {scales.map((scale, jug) => {
        const x = left + sumOf(rooms.slice(0, jug)) + rooms[jug] / 2;
        const glass = makeGlass(scale * WIDTH, scale * HEIGHT, story.vessels?.[jug]);
        const share = shareOf(position[jug], capacities[jug]);
        const wanted = goal.type === 'named' && goal.wanted.find((each) => each.jug === jug);
        const level = levelIn(glass, 0, share);
        return (
          <g key={letterOf(jug)} transform={`translate(${x})`}>
            <JugBack glass={glass} />
            <path className={styles.surface} d={pathOf(below(glass.inside, level))} />
            <path className={styles.water} d={pathOf(below(glass.inside, level + bandOf(glass, share)))} />
            <JugFront glass={glass} />
            {wanted && <Tag x={0} y={-glass.height - 16} text={numeral(wanted.amount)} />}
            <text className={styles.pictureLabel} y={19}>
              {numeral(capacities[jug])}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
