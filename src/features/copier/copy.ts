// All that the copier knows of a level. It is one value, so that any change to it is one step of Undo.
import { itemsOf } from '../../core/fields';
import type { Fields } from '../../core/puzzle';
import type { Result } from '../../core/result';
import { blankGrid, fieldsOf, gridOf, readGrid, tubesOf, type Grid } from '../../kinds/tubes/grid';
import { readTubePuzzle, type TubeProblem } from '../../kinds/tubes/notation';
import { TubePuzzle } from '../../kinds/tubes/rules';
import { BLANK, unitsOf } from '../../kinds/tubes/tube';
import { readPuzzle } from '../../notation/notation';

export interface Copy {
  /** The level at its start, with every hidden colour that has been learned. */
  readonly grid: Grid;
  /** For each tube, how many of its bottom units the other game hides at the start. */
  readonly covered?: readonly number[];
  /** While hidden units are being uncovered: the position that the other game has reached. */
  readonly reached?: TubePuzzle;
  /** The notation of the open puzzle, if the copy was taken from it. */
  readonly source?: string;
}

export const gridOfPuzzle = (
  { start, sizes, rule }: TubePuzzle,
  rows?: readonly number[],
  position = start,
): Grid => gridOf(position.map(unitsOf), sizes, rule, rows);

/** The copy once its grid has been edited. A unit that has come to the top is no longer covered. */
export const withGrid = ({ covered, source }: Copy, grid: Grid): Copy => ({
  grid,
  source,
  covered:
    covered &&
    tubesOf(grid).map((units, tube) =>
      Math.min(
        covered.at(tube) ?? 0,
        Math.max(
          0,
          units.findLastIndex((unit) => unit !== BLANK),
        ),
      ),
    ),
});

/** The level, or what the copy still needs to be one. */
export const levelOf = ({ grid, covered }: Copy): Result<TubePuzzle, readonly TubeProblem[]> =>
  readTubePuzzle({ ...fieldsOf(grid), covered: covered?.join() });

export const writeCopy = ({ grid, covered, reached, source }: Copy): Fields => ({
  ...fieldsOf(grid),
  rows: grid.rows.join(),
  covered: covered?.join(),
  reached: reached?.notation,
  source,
});

export function readCopy(fields: Fields = {}): Copy {
  // The first release saved only `tubes`, each padded to its size.
  const grid = readGrid({ sizes: String(fields.tubes?.indexOf(',')), ...fields });
  if (!grid) return { grid: blankGrid() };
  const covered =
    fields.covered === undefined ? undefined : itemsOf(fields.covered).map((each) => Number(each) || 0);
  const read = readPuzzle(fields.reached ?? '');
  const puzzle = read.ok && read.value instanceof TubePuzzle ? read.value : undefined;
  const reached = puzzle?.sizes.join() === grid.sizes.join() ? puzzle : undefined;
  return { ...withGrid({ grid, covered, source: fields.source }, grid), reached };
}
