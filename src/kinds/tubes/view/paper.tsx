import { t } from '@lingui/core/macro';
import { SHADE, type Figure, type OnPaper } from '../../../controls/board/paper';
import { letterOf, type Position } from '../../../core/puzzle';
import { separated } from '../../../locales/format';
import { nameOf } from '../colours';
import { nearestWhole, sizesFor } from '../endings';
import type { TubePuzzle } from '../rules';
import { coloursIn, tubeOf } from '../tube';

const WIDTH = 22;
const UNIT = 19;
const PITCH = 30;
const NECK = 8;

const heightOf = (size: number): number => size * UNIT + NECK;

/** Letters stand for the colours, as they do in the table, and so it survives a photocopier. */
function figureOf(
  puzzle: TubePuzzle,
  position: Position,
  sizes: readonly number[],
  isLettered: boolean,
): Figure {
  const art = position.map((tube, place) => (
    <g key={letterOf(place)} transform={`translate(${(place + 0.5) * PITCH})`}>
      {[...Array.from(puzzle.spell(tube)).entries()].map(([unit, letter]) => (
        <g key={unit} transform={`translate(0 ${-(unit + 1) * UNIT})`}>
          <rect
            x={-WIDTH / 2}
            width={WIDTH}
            height={UNIT}
            rx={puzzle.rule === 'balls' ? WIDTH / 2 : 0}
            fill={SHADE}
            stroke="#000"
            strokeWidth={0.5}
          />
          <text y={14} fontSize={13}>
            {letter}
          </text>
        </g>
      ))}
      <path
        d={`M${-WIDTH / 2 - 2} ${-heightOf(sizes[place])}h2V0h${WIDTH}V${-heightOf(sizes[place])}h2`}
        fill="none"
        stroke="#000"
      />
      {isLettered && <text y={19}>{letterOf(place)}</text>}
    </g>
  ));
  return { width: position.length * PITCH, height: heightOf(Math.max(...sizes)), art };
}

/** Each colour in as few tubes as it can fill. */
function goalOf(puzzle: TubePuzzle): Figure {
  const { start, counts, sizes } = puzzle;
  const tubes = coloursIn(start).flatMap((colour) =>
    sizesFor(puzzle.hasHidden ? nearestWhole(counts[colour], sizes) : counts[colour], sizes).map((size) =>
      Array<number>(size).fill(colour),
    ),
  );
  return figureOf(
    puzzle,
    tubes.map(tubeOf),
    tubes.map(({ length }) => length),
    false,
  );
}

export const tubesOnPaper: OnPaper<TubePuzzle> = {
  position: (puzzle, position) => figureOf(puzzle, position, puzzle.sizes, true),
  goal: goalOf,
  // A capital is nearly twice as wide as the digits and spaces that are counted here.
  longestCell: ({ largestSize }) => 2 * largestSize,
  rules: (puzzle) => [
    puzzle.rule === 'balls'
      ? t`A move takes the top ball of one tube, and puts it on the same colour or in an empty tube.`
      : t`A move pours the top colour of one tube onto the same colour, or into an empty tube: as much of it as fits.`,
    puzzle.hasEqualSizes
      ? t`Any tube may end up with any colour. The table lists each tube from the bottom up.`
      : t`Every tube must end up full of one colour, or empty. The table lists each tube from the bottom up.`,
    t`The colours are: ${{ colours: separated(coloursIn(puzzle.start).map((colour) => `${puzzle.spell(colour)} ${nameOf(colour)}`)) }}.`,
  ],
};
