import { t } from '@lingui/core/macro';
import { SHADE, type Figure, type OnPaper } from '../../../controls/board/paper';
import { letterOf, type Position } from '../../../core/puzzle';
import { separated } from '../../../locales/format';
import { nameOf } from '../colours';
import { coloursIn, tubeOf, type TubePuzzle } from '../rules';

const [WIDTH, UNIT, PITCH, NECK] = [22, 19, 30, 8];

/** Letters stand for the colours, as they do in the table, and so it survives a photocopier. */
function figureOf(puzzle: TubePuzzle, position: Position, isLettered = true): Figure {
  const height = puzzle.depth * UNIT + NECK;
  const art = position.map((tube, place) => (
    <g key={letterOf(place)} transform={`translate(${(place + 0.5) * PITCH})`}>
      {[...Array.from(puzzle.spell(tube)).entries()].map(([unit, letter]) => (
        <g key={unit} transform={`translate(0 ${-(unit + 1) * UNIT})`}>
          <rect x={-WIDTH / 2} width={WIDTH} height={UNIT} fill={SHADE} stroke="#000" strokeWidth={0.5} />
          <text y={14} fontSize={13}>
            {letter}
          </text>
        </g>
      ))}
      <path d={`M${-WIDTH / 2 - 2} ${-height}h2V0h${WIDTH}V${-height}h2`} fill="none" stroke="#000" />
      {isLettered && <text y={19}>{letterOf(place)}</text>}
    </g>
  ));
  return { width: position.length * PITCH, height, art };
}

export const tubesOnPaper: OnPaper<TubePuzzle> = {
  position: (puzzle, position) => figureOf(puzzle, position),
  goal: (puzzle) =>
    figureOf(
      puzzle,
      coloursIn(puzzle.start).map((colour) => tubeOf(Array<number>(puzzle.depth).fill(colour))),
      false,
    ),
  // A capital is nearly twice as wide as the digits and spaces that are counted here.
  longestCell: ({ depth }) => 2 * depth,
  rules: (puzzle) => [
    t`A move pours the top colour of one tube onto the same colour, or into an empty tube: as much of it as fits.`,
    t`Any tube may end up with any colour. The table lists each tube from the bottom up.`,
    t`The colours are: ${{ colours: separated(coloursIn(puzzle.start).map((colour) => `${puzzle.spell(colour)} ${nameOf(colour)}`)) }}.`,
  ],
};
