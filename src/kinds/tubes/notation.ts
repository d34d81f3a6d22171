import { itemsOf } from '../../core/fields';
import type { Fields, Problem } from '../../core/puzzle';
import { fail, ok, type Result } from '../../core/result';
import { fillsWholeTubes, nearestWhole } from './endings';
import { certainColour, missingUnits } from './missing';
import { LARGEST_SIZE, LEAST_COLOURS, MOST_COLOURS, MOST_TUBES, RULES, TubePuzzle, type Rule } from './rules';
import { HIDDEN, lettersFor, tubeOf, type Colour } from './tube';

export interface Count {
  readonly letter: string;
  readonly colour: Colour;
  readonly count: number;
  /** What it should most likely be. */
  readonly whole: number;
}

export type TubeProblem = Problem &
  (
    | { readonly is: 'no-tubes' | 'spaced-units' | 'covered' }
    | {
        readonly is: 'too-many-tubes' | 'too-many-colours' | 'too-few-colours' | 'depth' | 'hidden-total';
        readonly count: number;
      }
    | { readonly is: 'tube-form' | 'gap' | 'size' | 'rule'; readonly text: string }
    | { readonly is: 'hidden-top' }
    | { readonly is: 'size-count'; readonly count: number; readonly tubes: number }
    | { readonly is: 'overfull' | 'padding'; readonly count: number; readonly size: number }
    | { readonly is: 'unequal'; readonly size: number; readonly odd: readonly Count[] }
    | { readonly is: 'unfillable'; readonly odd: readonly Count[] }
    | { readonly is: 'too-few-hidden'; readonly count: number; readonly needed: number }
  );

/** What the text says, before it is known to be a puzzle. */
export interface Rack {
  /** The colours in each tube, bottom first. */
  readonly tubes: readonly (readonly Colour[])[];
  readonly sizes: readonly number[];
  readonly rule: Rule;
  readonly letters: string;
}

const field = 'tubes';
/** Without `sizes`. With one unit of each colour there is nothing to sort. */
export const LEAST_DEPTH = 2;
/** Spaces may stand for commas, so `R R B, B B R` could be two tubes or six. */
const SPACED_UNITS = /\b[a-z] [a-z] ?, ?[a-z] [a-z]\b/i;

/** By colour. A tube may still be too long to be a `Tube`. */
function countUnits(tubes: Rack['tubes']): number[] {
  const counts = Array<number>(HIDDEN + 1).fill(0);
  for (const colour of tubes.flat()) counts[colour]++;
  return counts;
}

/** The size that the tubes have without `sizes`. */
function impliedSize(items: readonly string[], tubes: Rack['tubes']): number {
  const [{ length }] = items;
  // Zeros may fill the room in a tube. Where that makes all the tubes as long, it gives their size.
  const isPadded = items.some((item) => item.includes('0')) && items.every((item) => item.length === length);
  if (isPadded && length > 1) return length;
  const tallest = Math.max(...tubes.map((units) => units.length));
  const counts = countUnits(tubes);
  if (counts[HIDDEN] > 0) return tallest;
  // The count that most colours have. In a tie, the one nearest to the height of the fullest tube.
  const votesFor = (size: number): number => counts.filter((count) => count === size).length;
  const [size = 0] = counts
    .filter((count) => count > 0)
    .toSorted((a, b) => votesFor(b) - votesFor(a) || Math.abs(a - tallest) - Math.abs(b - tallest));
  return size;
}

function readItems(text: string): Result<string[], TubeProblem> {
  const tidy = text.trim().replace(/\s+/g, ' ');
  if (!tidy) return fail({ is: 'no-tubes', field });
  if (SPACED_UNITS.test(tidy)) return fail({ is: 'spaced-units', field });
  const items = tidy.split(/ ?, ?| /);
  if (items.length > MOST_TUBES) return fail({ is: 'too-many-tubes', field, count: items.length });
  for (const [item, each] of items.entries()) {
    if (!/^[a-z?0]+$/i.test(each)) return fail({ is: 'tube-form', field, item, text: each });
    if (/0[^0]/.test(each)) return fail({ is: 'gap', field, item, text: each });
  }
  return ok(items.map((each) => each.toUpperCase()));
}

const numbersOf = (text: string): number[] =>
  itemsOf(text).map((item) => (/^\d+$/.test(item) ? Number(item) : Number.NaN));

function readSizes(text: string, tubes: number): Result<number[], TubeProblem> {
  const sizes = numbersOf(text);
  const item = sizes.findIndex((size) => !(size >= 1 && size <= LARGEST_SIZE));
  if (item >= 0) return fail({ is: 'size', field: 'sizes', item, text: itemsOf(text)[item] });
  if (sizes.length === 1) return ok(Array<number>(tubes).fill(sizes[0]));
  return sizes.length === tubes
    ? ok(sizes)
    : fail({ is: 'size-count', field: 'sizes', count: sizes.length, tubes });
}

export function readRack(fields: Fields): Result<Rack, TubeProblem> {
  const read = readItems(fields.tubes ?? '');
  if (!read.ok) return read;
  const items = read.value;
  const used = [...new Set(items.join('').replace(/[0?]/g, ''))];
  if (used.length > MOST_COLOURS) return fail({ is: 'too-many-colours', field, count: used.length });
  const letters = lettersFor(used);
  const tubes = items.map((item) =>
    Array.from(item.replaceAll('0', ''), (letter) => (letter === '?' ? HIDDEN : letters.indexOf(letter) + 1)),
  );

  const rule = RULES.find((each) => each === (fields.rule ?? 'water').toLowerCase());
  if (!rule) return fail({ is: 'rule', field: 'rule', text: fields.rule ?? '' });
  const sizes =
    fields.sizes === undefined
      ? ok(Array<number>(items.length).fill(impliedSize(items, tubes)))
      : readSizes(fields.sizes, items.length);
  if (!sizes.ok) return sizes;

  const item = items.findIndex((each, place) => /.0$/.test(each) && each.length !== sizes.value[place]);
  return item < 0
    ? ok({ tubes, sizes: sizes.value, rule, letters })
    : fail({ is: 'padding', field, item, count: items[item].length, size: sizes.value[item] });
}

function countsProblem({ tubes, sizes, letters }: Rack, hasSizes: boolean): TubeProblem | undefined {
  const counts = countUnits(tubes);
  const hidden = counts[HIDDEN];
  const seen = Array.from(letters, (letter, index) => ({
    letter,
    colour: index + 1,
    count: counts[index + 1],
  })).filter(({ count }) => count > 0);
  if (hidden === 0 && seen.length < LEAST_COLOURS)
    return { is: 'too-few-colours', field, count: seen.length };
  if (!hasSizes) {
    const [size] = sizes;
    const odd = seen.filter(({ count }) => (hidden > 0 ? count > size : count !== size));
    if (odd.length > 0)
      return { is: 'unequal', field, size, odd: odd.map((each) => ({ ...each, whole: size })) };
    if (size < LEAST_DEPTH || size > LARGEST_SIZE) return { is: 'depth', field, count: size };
  }
  const item = tubes.findIndex(({ length }, place) => length > sizes[place]);
  if (item >= 0) return { is: 'overfull', field, item, count: tubes[item].length, size: sizes[item] };
  if (hidden === 0) {
    const odd = seen
      .filter(({ count }) => !fillsWholeTubes(count, sizes))
      .map((each) => ({ ...each, whole: nearestWhole(each.count, sizes) }));
    return odd.length > 0 ? { is: 'unfillable', field, odd } : undefined;
  }
  const total = tubes.flat().length;
  if (!fillsWholeTubes(total, sizes)) return { is: 'hidden-total', field, count: total };
  const needed = missingUnits(counts, sizes).length;
  return needed > hidden ? { is: 'too-few-hidden', field, count: hidden, needed } : undefined;
}

function readCovered(text: string | undefined, { tubes }: Rack): Result<number[], TubeProblem> {
  const covered = text === undefined ? tubes.map(() => 0) : numbersOf(text);
  const isValid =
    covered.length === tubes.length &&
    covered.every((count, place) => count < Math.max(1, tubes[place].length));
  return isValid ? ok(covered) : fail({ is: 'covered', field: 'covered' });
}

export function readTubePuzzle(fields: Fields): Result<TubePuzzle, readonly TubeProblem[]> {
  const read = readRack(fields);
  if (!read.ok) return fail([read.error]);
  const { tubes, sizes, rule, letters } = read.value;
  const item = tubes.findIndex((units) => units.at(-1) === HIDDEN);
  if (item >= 0) return fail([{ is: 'hidden-top', field, item }]);
  const problem = countsProblem(read.value, fields.sizes !== undefined);
  if (problem) return fail([problem]);
  const given = readCovered(fields.covered, read.value);
  if (!given.ok) return fail([given.error]);

  const certain = certainColour(countUnits(tubes), sizes);
  if (certain === undefined)
    return ok(new TubePuzzle(tubes.map(tubeOf), sizes, { rule, letters, covered: given.value }));
  const start = tubes.map((units) => tubeOf(units.map((unit) => (unit === HIDDEN ? certain : unit))));
  const covered = given.value.map((count, place) => Math.max(count, tubes[place].lastIndexOf(HIDDEN) + 1));
  return ok(new TubePuzzle(start, sizes, { rule, letters, covered }));
}
