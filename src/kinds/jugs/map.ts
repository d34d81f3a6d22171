import { t } from '@lingui/core/macro';
import { latticePoint, type MapLabel, type MapLayout, type Point } from '../../core/graph';
import { letterOf, type Position } from '../../core/puzzle';
import { numeral } from '../../locales/format';
import { sumOf, type JugPuzzle } from './rules';

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 1],
];

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, value) => value);

/** Without the space, 3,2 would read as a decimal in German. */
const name = (position: Position): string => position.join(', ');

/** The lattice lines inside 0 ≤ across ≤ width and 0 ≤ up ≤ height, where their sum is from `least` to `most`. */
function gridLines(width: number, height: number, least: number, most: number): [Point, Point][] {
  const isInside = (across: number, up: number): boolean =>
    across >= 0 && across <= width && up <= height && across + up >= least && across + up <= most;
  return upTo(width).flatMap((across) =>
    upTo(height).flatMap((up) =>
      DIRECTIONS.filter(([right, rise]) => isInside(across, up) && isInside(across + right, up + rise)).map(
        ([right, rise]): [Point, Point] => [
          latticePoint(across, up),
          latticePoint(across + right, up + rise),
        ],
      ),
    ),
  );
}

function describeTable({ hasTap, hasDrain }: JugPuzzle): string {
  if (hasTap && hasDrain)
    return t`Each dot is a position. Pouring crosses the table, and filling or emptying bounces off its edge, like a billiard ball.`;
  if (hasTap)
    return t`Each dot is a position. Pouring crosses the table, and filling moves on towards the corner where both jugs are full.`;
  return hasDrain
    ? t`Each dot is a position. Pouring crosses the table, and emptying moves back towards the corner where both jugs are empty.`
    : t`Each dot is a position. Pouring crosses the table, and with no tap or drain it stays on one line.`;
}

function billiardTable(puzzle: JugPuzzle): MapLayout {
  const { capacities } = puzzle;
  const [long, short] = capacities[0] >= capacities[1] ? [0, 1] : [1, 0];
  const width = capacities[long];
  const height = capacities[short];
  const axis = (jug: number, side: MapLabel['side'], pointAt: (amount: number) => Point): MapLabel[] => [
    ...upTo(capacities[jug]).map((amount) => ({ ...pointAt(amount), text: numeral(amount), side, amount })),
    { ...pointAt(capacities[jug] / 2), text: t`Jug ${{ jug: letterOf(jug) }}`, side },
  ];
  return {
    caption: describeTable(puzzle),
    place: (position) => latticePoint(position[long], position[short]),
    name,
    table: [latticePoint(0, 0), latticePoint(width, 0), latticePoint(width, height), latticePoint(0, height)],
    gridLines: gridLines(width, height, 0, width + height),
    labels: [
      ...axis(long, 'below', (amount) => latticePoint(amount, 0)),
      ...axis(short, 'left', (amount) => latticePoint(0, amount)),
    ],
  };
}

/** With no tap or drain the three amounts always add up to the same, so they fit in a triangle. */
function triangle(capacities: readonly number[], water: number): MapLayout {
  const [most, width, height] = capacities.map((capacity) => Math.min(capacity, water));
  const least = water - most;
  const corners: [number, number][] = [
    [Math.min(least, width), least - Math.min(least, width)],
    [width, Math.max(0, least - width)],
    [width, Math.min(height, water - width)],
    [Math.min(width, water - height), height],
    [Math.max(0, least - height), height],
    [least - Math.min(least, height), Math.min(least, height)],
  ];
  return {
    caption: t`Each dot is a position: the nearer a corner, the more is in that jug. A pour rolls straight to the edge of the table, like a billiard ball.`,
    place: ([, across, up]) => latticePoint(across, up),
    name,
    table: corners.map(([across, up]) => latticePoint(across, up)),
    frame: [latticePoint(0, 0), latticePoint(water, 0), latticePoint(0, water)],
    gridLines: gridLines(width, height, least, water),
    labels: [
      { ...latticePoint(0, 0), text: t`All in ${{ jug: 'A' }}`, side: 'below-left' },
      { ...latticePoint(water, 0), text: t`All in ${{ jug: 'B' }}`, side: 'below-right' },
      { ...latticePoint(0, water), text: t`All in ${{ jug: 'C' }}`, side: 'above' },
    ],
  };
}

export const jugsMap = (puzzle: JugPuzzle): MapLayout =>
  puzzle.capacities.length === 2 ? billiardTable(puzzle) : triangle(puzzle.capacities, sumOf(puzzle.start));

/** Beyond this the lattice is a grey blur. */
const LONGEST_SIDE = 40;

export function fitsMap({ capacities, hasTap, hasDrain, start }: JugPuzzle): boolean {
  if (capacities.length === 2) return Math.max(...capacities) <= LONGEST_SIDE;
  const water = sumOf(start);
  return capacities.length === 3 && !hasTap && !hasDrain && water > 0 && water <= LONGEST_SIDE;
}
