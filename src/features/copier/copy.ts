// All that the copier knows of a level. It is one value, so that any change to it is one step of Undo.
import { itemsOf } from '../../core/fields';
import type { Fields } from '../../core/puzzle';
import type { Result } from '../../core/result';
import {
  blankGrid,
  fieldsOf,
  gridOf,
  isBlank,
  isSameSlot,
  readGrid,
  tubesOf,
  unitAt,
  type Grid,
  type Slot,
} from '../../kinds/tubes/grid';
import { readTubePuzzle, type TubeProblem } from '../../kinds/tubes/notation';
import { TubePuzzle } from '../../kinds/tubes/rules';
import type { Reading } from '../../kinds/tubes/screenshot/reading';
import { BLANK, unitsOf } from '../../kinds/tubes/tube';
import type { Screenshot } from '../../kinds/tubes/view/painter/PictureTubes';
import { readPuzzle } from '../../notation/notation';
import { readColours } from '../../notation/options';

export interface Copy {
  /** The level at its start, with every hidden colour that has been learned. */
  readonly grid: Grid;
  /** For each tube, how many of its bottom units the other game hides at the start. */
  readonly covered?: readonly number[];
  /** While hidden units are being uncovered: the position that the other game has reached. */
  readonly reached?: TubePuzzle;
  /** The notation of the open puzzle, if the copy was taken from it. */
  readonly source?: string;
  /** What it was read from. It is never saved. */
  readonly screenshot?: Screenshot;
  /** How that game draws the colours, as a link has them. */
  readonly colours?: readonly string[];
  /** Present, even if empty, until the player has compared a reading that was not sure. */
  readonly doubts?: readonly Slot[];
}

export const gridOfPuzzle = (
  { start, sizes, rule }: TubePuzzle,
  rows?: readonly number[],
  position = start,
): Grid => gridOf(position.map(unitsOf), sizes, rule, rows);

/** The copy once its grid has been edited. A unit that has come to the top is no longer covered. */
export const withGrid = ({ covered, source, screenshot, colours, doubts }: Copy, grid: Grid): Copy => ({
  grid,
  source,
  // Emptying the tubes starts another level.
  ...(!isBlank(grid) && { screenshot, colours, doubts }),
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

/** At the first unit in doubt, or else past the last unit, where a stray tap on a colour paints nothing. */
function withCursorAtDoubt(grid: Grid, doubts: readonly Slot[] = []): Grid {
  const tube = grid.sizes.length - 1;
  const doubt = doubts.find((slot) => unitAt(grid, slot) !== BLANK);
  return { ...grid, cursor: doubt ?? { tube, height: grid.sizes[tube] } };
}

export function copyOfReading(reading: Reading, screenshot: Screenshot | undefined, { source }: Copy): Copy {
  const { tubes, sizes, rows, rule, colours, isSure } = reading;
  const grid = readGrid({ tubes: tubes.join(), sizes: sizes.join(), rows: rows.join(), rule }) ?? blankGrid();
  const doubts = isSure ? undefined : reading.doubts;
  return { grid: withCursorAtDoubt(grid, doubts), source, screenshot, colours, doubts };
}

/** The copy once a unit has been painted. If that one was in doubt, the next in doubt is up. */
export function withPainted(copy: Copy, grid: Grid, painted: Slot): Copy {
  if (!copy.doubts?.some((doubt) => isSameSlot(doubt, painted))) return withGrid(copy, grid);
  const doubts = copy.doubts.filter((doubt) => !isSameSlot(doubt, painted));
  return withGrid({ ...copy, doubts }, withCursorAtDoubt(grid, doubts));
}

/** The level, or what the copy still needs to be one. */
export const levelOf = ({ grid, covered }: Copy): Result<TubePuzzle, readonly TubeProblem[]> =>
  readTubePuzzle({ ...fieldsOf(grid), covered: covered?.join() });

export const writeCopy = ({ grid, covered, reached, source, colours, doubts }: Copy): Fields => ({
  ...fieldsOf(grid),
  rows: grid.rows.join(),
  covered: covered?.join(),
  reached: reached?.notation,
  source,
  colours: colours?.join(),
  unsure: doubts && 'yes',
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
  const colours = readColours(fields.colours);
  const doubts = fields.unsure ? [] : undefined;
  return { ...withGrid({ grid, covered, source: fields.source, colours, doubts }, grid), reached };
}
