import { t } from '@lingui/core/macro';
import { SHADE, type Figure, type OnPaper } from '../../../controls/board/paper';
import { letterOf } from '../../../core/puzzle';
import { numeral } from '../../../locales/format';
import { amountsOf, sumOf, type JugPuzzle } from '../rules';

const TALLEST = 84;
const SHORTEST = 32;
const NARROWEST = 48;
const GAP = 14;
const CORNER = 7;
const BRACE_HEIGHT = 34;

interface Vessel {
  readonly capacity: number;
  /** Absent where any amount will do. */
  readonly amount?: number;
  /** Absent where any jug will do. */
  readonly letter?: string;
}

const vesselsOf = ({ capacities }: JugPuzzle, amountIn: (jug: number) => number | undefined): Vessel[] =>
  capacities.map((capacity, jug) => ({ capacity, amount: amountIn(jug), letter: letterOf(jug) }));

const outline = (half: number, top: number): string =>
  `M${-half} ${-top}V${-Math.min(CORNER, top)}Q${-half} 0 ${CORNER - half} 0H${half - CORNER}Q${half} 0 ${half} ${-Math.min(CORNER, top)}V${-top}`;

function rowOf(vessels: readonly Vessel[]): Figure {
  const largest = Math.max(...vessels.map(({ capacity }) => capacity));
  const jugs = vessels.map(({ capacity, amount, letter }) => {
    const contents = amount === undefined ? '?' : numeral(amount);
    const label = letter ? t`holds ${{ capacity: numeral(capacity) }}` : t`any jug`;
    const width = Math.max(NARROWEST, 10 * Math.max(contents.length, numeral(capacity).length) + 6);
    const height = Math.max(SHORTEST, (TALLEST * capacity) / largest);
    const depth = height * Math.min(1, (amount ?? 0) / capacity);
    return { letter, contents, label, width, height, depth, room: Math.max(width, 6.5 * label.length) + GAP };
  });
  const rooms = jugs.map(({ room }) => room);
  const art = jugs.map(({ letter, contents, label, width, height, depth, room }, index) => {
    const x = sumOf(rooms.slice(0, index)) + room / 2;
    return (
      <g key={x} transform={`translate(${x})`}>
        {depth > 0 && <path d={outline(width / 2, depth)} fill={SHADE} />}
        <path
          d={outline(width / 2, height + 4)}
          fill="none"
          stroke="#000"
          strokeDasharray={letter ? undefined : '4 5'}
        />
        <text y={-10} fontSize={17}>
          {contents}
        </text>
        {letter && <text y={19}>{letter}</text>}
        <text y={letter ? 34 : 19} fontSize={13} fontWeight={500}>
          {label}
        </text>
      </g>
    );
  });
  return { width: sumOf(rooms), height: TALLEST + 6, art };
}

function withTotal({ width, height, art }: Figure, amount: number): Figure {
  return {
    width,
    height: height + BRACE_HEIGHT,
    art: (
      <>
        {art}
        <path
          d={`M4 ${-height - 2}q0-8 8-8H${width - 12}q8 0 8 8`}
          fill="none"
          stroke="#000"
          strokeWidth={1}
        />
        <text x={width / 2} y={-height - 16}>
          {t`${{ amount: numeral(amount) }} in all`}
        </text>
      </>
    ),
  };
}

function goalOf(puzzle: JugPuzzle): Figure {
  const { goal, capacities } = puzzle;
  if (goal.type === 'named')
    return rowOf(vesselsOf(puzzle, (jug) => goal.wanted.find((each) => each.jug === jug)?.amount));
  const amounts = amountsOf(goal);
  if (capacities.length === 1) return rowOf(vesselsOf(puzzle, () => amounts[0]));
  if (goal.type === 'total') return withTotal(rowOf(vesselsOf(puzzle, () => undefined)), goal.amount);
  const capacity = Math.max(...capacities, ...amounts);
  return rowOf(amounts.map((amount) => ({ capacity, amount })));
}

function describeMoves({ hasTap, hasDrain, capacities }: JugPuzzle): string {
  if (capacities.length === 1 && hasTap && hasDrain)
    return t`A move fills the jug to the top, or empties it.`;
  if (hasTap && hasDrain) return t`A move fills a jug to the top, empties a jug, or pours one into another.`;
  if (hasTap)
    return t`A move fills a jug to the top, or pours one into another. No water may be thrown away.`;
  return hasDrain
    ? t`A move empties a jug, or pours one into another. There is no tap to fill from.`
    : t`A move pours one jug into another. No water may be added or thrown away.`;
}

export const jugsOnPaper: OnPaper<JugPuzzle> = {
  position: (puzzle, position) => rowOf(vesselsOf(puzzle, (jug) => position[jug])),
  goal: goalOf,
  longestCell: ({ capacities }) => numeral(Math.max(...capacities)).length,
  rules: (puzzle) => [
    describeMoves(puzzle),
    ...(puzzle.capacities.length > 1
      ? [t`A pour stops only when one jug is empty or the other is full.`]
      : []),
  ],
};
