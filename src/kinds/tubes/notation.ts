import { plural, t } from '@lingui/core/macro';
import { letterOf, type Fields, type Problem } from '../../core/puzzle';
import { fail, ok, type Result } from '../../core/result';
import { listed, quoted } from '../../locales/format';
import { nameOf } from './colours';
import {
  LEAST_COLOURS,
  LEAST_DEPTH,
  MOST_COLOURS,
  MOST_DEPTH,
  MOST_TUBES,
  PALETTE,
  tubeOf,
  TubePuzzle,
  type Colour,
} from './rules';

export interface Count {
  readonly letter: string;
  readonly colour: Colour;
  readonly count: number;
}

export type TubeProblem = Problem &
  (
    | { readonly is: 'no-tubes' | 'spaced-units' }
    | {
        readonly is: 'too-many-tubes' | 'too-many-colours' | 'too-few-colours' | 'depth';
        readonly count: number;
      }
    | { readonly is: 'tube-form'; readonly item: number; readonly text: string }
    | { readonly is: 'overfull'; readonly item: number; readonly count: number; readonly depth: number }
    | { readonly is: 'unequal'; readonly depth: number; readonly odd: readonly Count[] }
  );

/** What the text says, before it is known to be a puzzle. */
export interface Rack {
  /** The colours in each tube, bottom first. */
  readonly tubes: readonly (readonly Colour[])[];
  readonly depth: number;
  readonly letters: string;
}

const field = 'tubes';
/** Spaces may stand for commas, so `R R B, B B R` could be two tubes or six. */
const SPACED_UNITS = /\b[a-z] [a-z] ?, ?[a-z] [a-z]\b/i;

/** A letter with no colour of its own takes the first that is left over. */
function lettersFor(used: readonly string[]): string {
  const strangers = used.filter((letter) => !PALETTE.includes(letter)).toSorted();
  return Array.from(PALETTE, (own) => (used.includes(own) ? own : (strangers.shift() ?? own))).join('');
}

export function countsOf({ tubes, letters }: Omit<Rack, 'depth'>): Count[] {
  const counts = Array.from(letters, (letter, index) => ({ letter, colour: index + 1, count: 0 }));
  for (const colour of tubes.flat()) counts[colour - 1].count++;
  return counts;
}

/** The count that most colours have. In a tie, the one nearest to the height of the fullest tube. */
function likelyDepth(rack: Omit<Rack, 'depth'>): number {
  const counts = countsOf(rack).flatMap(({ count }) => count || []);
  const tallest = Math.max(...rack.tubes.map(({ length }) => length));
  const votesFor = (depth: number): number => counts.filter((count) => count === depth).length;
  const [depth = 0] = counts.toSorted(
    (a, b) => votesFor(b) - votesFor(a) || Math.abs(a - tallest) - Math.abs(b - tallest),
  );
  return depth;
}

/** Zeros may fill the room in a tube. Where that makes all the tubes as long, it gives their depth. */
export function readRack(text: string): Result<Rack, TubeProblem> {
  const tidy = text.trim().replace(/\s+/g, ' ');
  if (!tidy) return fail({ is: 'no-tubes', field });
  if (SPACED_UNITS.test(tidy)) return fail({ is: 'spaced-units', field });
  const items = tidy.split(/ ?, ?| /);
  if (items.length > MOST_TUBES) return fail({ is: 'too-many-tubes', field, count: items.length });
  const item = items.findIndex((each) => !each || !/^[a-z]*0*$/i.test(each));
  if (item >= 0) return fail({ is: 'tube-form', field, item, text: items[item] });

  const words = items.map((each) => each.toUpperCase().replaceAll('0', ''));
  const used = [...new Set(words.join(''))];
  if (used.length > MOST_COLOURS) return fail({ is: 'too-many-colours', field, count: used.length });
  const letters = lettersFor(used);
  const tubes = words.map((word) => Array.from(word, (letter) => letters.indexOf(letter) + 1));
  const [{ length }] = items;
  const isPadded = length > 1 && tidy.includes('0') && items.every((each) => each.length === length);
  return ok({ tubes, letters, depth: isPadded ? length : likelyDepth({ tubes, letters }) });
}

/** Padded, so that it keeps its depth while colours are missing. */
export const writeRack = ({ tubes, depth, letters }: Rack): string =>
  tubes
    .map((units) =>
      units
        .map((colour) => letters[colour - 1])
        .join('')
        .padEnd(depth, '0'),
    )
    .join();

function problemOf(rack: Rack): TubeProblem | undefined {
  const { tubes, depth } = rack;
  const counts = countsOf(rack).filter(({ count }) => count > 0);
  const odd = counts.filter(({ count }) => count !== depth);
  if (counts.length < LEAST_COLOURS) return { is: 'too-few-colours', field, count: counts.length };
  if (odd.length > 0) return { is: 'unequal', field, depth, odd };
  if (depth < LEAST_DEPTH || depth > MOST_DEPTH) return { is: 'depth', field, count: depth };
  const item = tubes.findIndex(({ length }) => length > depth);
  return item < 0 ? undefined : { is: 'overfull', field, item, count: tubes[item].length, depth };
}

export function readTubes(fields: Fields): Result<TubePuzzle, readonly TubeProblem[]> {
  const rack = readRack(fields.tubes ?? '');
  if (!rack.ok) return fail([rack.fault]);
  const problem = problemOf(rack.value);
  const { tubes, depth, letters } = rack.value;
  return problem ? fail([problem]) : ok(new TubePuzzle(tubes.map(tubeOf), depth, letters));
}

export function describeTubeProblem(problem: TubeProblem): string {
  const tube = letterOf(problem.item ?? 0);
  const count = 'count' in problem ? problem.count : 0;
  const depth = 'depth' in problem ? problem.depth : 0;
  switch (problem.is) {
    case 'no-tubes':
      return t`The tubes are missing: write each from the bottom up, as in tubes=RRB,BBR,0.`;
    case 'spaced-units':
      return t`Write each tube without spaces, as in tubes=RRB,BBR,0.`;
    case 'tube-form':
      return problem.text
        ? t`Tube ${tube} must be letters from A to Z, or 0 if it is empty, not ${{ text: quoted(problem.text) }}.`
        : t`Tube ${tube} is missing. Write 0 for an empty tube.`;
    case 'too-many-tubes':
      return t`A puzzle may have at most ${{ most: MOST_TUBES }} tubes, not ${count}.`;
    case 'too-many-colours':
      return t`A puzzle may have at most ${{ most: MOST_COLOURS }} colours, not ${count}.`;
    case 'too-few-colours':
      return t`A puzzle needs at least ${{ least: LEAST_COLOURS }} colours, not ${count}.`;
    case 'depth':
      return t`There must be ${{ least: LEAST_DEPTH }} to ${{ most: MOST_DEPTH }} units of each colour, not ${count}.`;
    case 'overfull':
      return t`Tube ${tube} is overfull: it has ${count} units, but a tube holds ${depth}, as many as there are of each colour.`;
    case 'unequal': {
      const odd = listed(
        problem.odd.map(
          (each) =>
            t`${{ colour: nameOf(each.colour) }} (${{ letter: each.letter }}) has ${{ count: each.count }}`,
        ),
      );
      return plural(depth, {
        one: `The colours’ counts are unequal: each should have # unit, but ${odd}.`,
        other: `The colours’ counts are unequal: each should have # units, but ${odd}.`,
      });
    }
  }
}
