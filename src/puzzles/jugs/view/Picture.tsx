import type { ReactNode } from 'react';
import type { PictureProps } from '../../../controls/board/view';
import { letterOf } from '../../../core/puzzle';
import { numeral } from '../../../core/words';
import { sumOf, type JugPuzzle } from '../puzzle';
import { makeGlass } from './glass';
import { goalMarkOf, Jug } from './Jug';
import { scalesOf } from './layout';
import { shareOf } from './pour';

const [WIDTH, HEIGHT, GAP] = [52, 78, 12];

export default function Picture({ puzzle, position }: PictureProps<JugPuzzle>): ReactNode {
  const { capacities, goal } = puzzle;
  const scales = scalesOf(capacities);
  const rooms = scales.map(
    (scale, jug) => Math.max(scale * WIDTH, numeral(capacities[jug]).length * 10) + GAP,
  );
  return (
    <svg className="picture" viewBox={`0 ${-HEIGHT - 6} ${sumOf(rooms)} ${HEIGHT + 28}`} aria-hidden>
      {scales.map((scale, jug) => {
        const x = sumOf(rooms.slice(0, jug)) + rooms[jug] / 2;
        const isLargest = goal.type === 'any' && jug === capacities.indexOf(Math.max(...capacities));
        const mark = isLargest
          ? { goalShare: Math.min(1.1, goal.amount / capacities[jug]), goalText: numeral(goal.amount) }
          : goalMarkOf(puzzle, jug);
        return (
          <g key={letterOf(jug)}>
            <Jug
              glass={makeGlass(scale * WIDTH, scale * HEIGHT)}
              x={x}
              share={shareOf(position[jug], capacities[jug])}
              {...mark}
            />
            <text className="picture-label" x={x} y={19}>
              {numeral(capacities[jug])}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
