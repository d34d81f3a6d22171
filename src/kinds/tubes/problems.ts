import { plural, t } from '@lingui/core/macro';
import { letterOf } from '../../core/puzzle';
import { inOneLine, listed, quoted } from '../../locales/format';
import { nameOf } from './colours';
import { LEAST_DEPTH, type Count, type TubeProblem } from './notation';
import { LARGEST_SIZE, LEAST_COLOURS, MOST_COLOURS, MOST_TUBES } from './rules';

const describeCounts = (counts: readonly Count[]): string =>
  listed(
    counts.map(
      (each) =>
        t`${{ colour: nameOf(each.colour) }} (${{ letter: each.letter }}) has ${{ count: each.count }}`,
    ),
  );

export function describeTubeProblem(problem: TubeProblem): string {
  const tube = letterOf(problem.item ?? 0);
  const count = 'count' in problem ? problem.count : 0;
  const size = 'size' in problem ? problem.size : 0;
  const text = 'text' in problem ? quoted(problem.text) : '';
  switch (problem.is) {
    case 'no-tubes':
      return t`The tubes are missing: write each from the bottom up, as in tubes=RRB,BBR,0.`;
    case 'spaced-units':
      return t`Write each tube without spaces, as in tubes=RRB,BBR,0.`;
    case 'tube-form':
      return problem.text
        ? t`Tube ${tube} must be letters from A to Z, or 0 if it is empty, not ${text}.`
        : t`Tube ${tube} is missing. Write 0 for an empty tube.`;
    case 'gap':
      return t`Tube ${tube}, ${text}, has a gap under a unit. Write it from the bottom up, with any zeros last and ? for a hidden unit.`;
    case 'padding':
      return t`Tube ${tube} is written as if it held ${count}, but it holds ${size}. Where tubes differ, give each one’s size, as in sizes=4,4,4,2.`;
    case 'hidden-top':
      return t`The top unit of tube ${tube} cannot be hidden. Write each tube from the bottom up, as in ???R.`;
    case 'size':
      return t`In sizes, a tube holds from 1 to ${{ most: LARGEST_SIZE }} units, not ${text}.`;
    case 'size-count':
      return t`sizes needs one number for all the tubes, or one for each of the ${{ tubes: problem.tubes }}, not ${count}.`;
    case 'rule':
      return t`In colour sort, rule is water or balls, not ${text}.`;
    case 'covered':
      return t`covered needs a number for each tube, less than the units that it has.`;
    case 'too-many-tubes':
      return t`A puzzle may have at most ${{ most: MOST_TUBES }} tubes, not ${count}.`;
    case 'too-many-colours':
      return t`A puzzle may have at most ${{ most: MOST_COLOURS }} colours, not ${count}.`;
    case 'too-few-colours':
      return t`A puzzle needs at least ${{ least: LEAST_COLOURS }} colours, not ${count}.`;
    case 'depth':
      return t`There must be ${{ least: LEAST_DEPTH }} to ${{ most: LARGEST_SIZE }} units of each colour, not ${count}.`;
    case 'overfull':
      return t`Tube ${tube} is overfull: it has ${count} units, but holds ${size}.`;
    case 'unequal': {
      const odd = describeCounts(problem.odd);
      return inOneLine(
        plural(size, {
          one: `The colours’ counts are unequal: each should have # unit, but ${odd}.`,
          other: `The colours’ counts are unequal: each should have # units, but ${odd}.`,
        }),
        problem.odd.every((each) => each.count % size === 0) &&
          t`If a colour fills several tubes, add sizes=${size}.`,
      );
    }
    case 'unfillable':
      return t`Each colour must fill whole tubes, but ${{ odd: describeCounts(problem.odd) }}.`;
    case 'hidden-total':
      return t`With the hidden ones there are ${count} units, which do not fill whole tubes.`;
    case 'too-few-hidden':
      return t`Too few units are hidden to complete the colours: ${count}, where it would take at least ${{ needed: problem.needed }}.`;
  }
}
