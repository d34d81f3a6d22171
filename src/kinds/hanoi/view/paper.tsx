import { t } from '@lingui/core/macro';
import { SHADE, type Figure, type OnPaper } from '../../../controls/board/paper';
import { lettersUpTo, type Position } from '../../../core/puzzle';
import { discsOn, isTower, type HanoiPuzzle } from '../rules';
import { describePosition } from '../text';

const THICKEST = 15;
const TALLEST = 156;
const NARROWEST = 22;
const GAP = 6;
/** More discs are too thin to carry their numbers. */
const MOST_NUMBERED = 12;

function figureOf({ pegs }: HanoiPuzzle, position: Position): Figure {
  const count = position.length;
  const isNumbered = count <= MOST_NUMBERED;
  const thickness = Math.min(THICKEST, TALLEST / count);
  const widest = Math.min(92, 46 + 4 * count);
  const widthOf = (disc: number): number =>
    widest - ((widest - NARROWEST) * (count - disc)) / Math.max(1, count - 1);
  const room = widest + GAP;
  const height = count * thickness + 12;
  const art = lettersUpTo(pegs).map((letter, peg) => (
    <g key={letter} transform={`translate(${(peg + 0.5) * room})`}>
      <path d={`M${-room / 2} 0h${room}M0 0V${2 - height}`} stroke="#000" />
      {discsOn(position, peg)
        .toReversed()
        .map((disc, level) => (
          <g key={disc} transform={`translate(0 ${-(level + 0.5) * thickness - 1})`}>
            <rect
              x={-widthOf(disc) / 2}
              y={-thickness / 2}
              width={widthOf(disc)}
              height={thickness}
              rx={thickness / 3}
              fill={SHADE}
              stroke="#000"
              strokeWidth={isNumbered ? 1.25 : 0.5}
            />
            {isNumbered && (
              <text y={4.2} fontSize={12}>
                {disc}
              </text>
            )}
          </g>
        ))}
      <text y={19}>{letter}</text>
    </g>
  ));
  return { width: pegs * room, height, art };
}

function rulesOf(puzzle: HanoiPuzzle): string[] {
  const { rule, goal } = puzzle;
  const isGoalHardToRead = goal.length > MOST_NUMBERED && !isTower(goal);
  return [
    t`A move takes the top disc of one peg to another. No disc may go on a smaller one.`,
    rule === 'adjacent' && t`A disc moves only between A and B, or between B and C.`,
    rule === 'cyclic' && t`A disc moves only from A to B, from B to C, or from C to A.`,
    goal.length > 1 &&
      t`The discs run from 1, the smallest, to ${{ last: goal.length }}. The table lists them from the bottom of a peg up.`,
    isGoalHardToRead && t`In the goal, ${{ position: describePosition(puzzle, goal) }}.`,
  ].filter((sentence) => sentence !== false);
}

export const hanoiOnPaper: OnPaper<HanoiPuzzle> = {
  position: figureOf,
  goal: (puzzle) => figureOf(puzzle, puzzle.goal),
  longestCell: ({ start }) => start.map((_, index) => index + 1).join(' ').length,
  rules: rulesOf,
};
