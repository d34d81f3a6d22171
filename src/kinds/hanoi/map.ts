import { t } from '@lingui/core/macro';
import { latticePoint, type MapLayout, type Point } from '../../core/graph';
import { letterOf, type Position } from '../../core/puzzle';
import { sparePeg } from './recursion';
import type { HanoiPuzzle, Rule } from './rules';

/** Each disc, largest first, picks a corner of what is left. Its corner's copy is mirrored, so that the copies join up. */
function place(position: Position): Point {
  const weights = [0, 0, 0];
  let cornerOfPeg = [0, 1, 2];
  for (let index = position.length - 1; index >= 0; index--) {
    const corner = cornerOfPeg[position[index]];
    weights[corner] += 2 ** index;
    cornerOfPeg = cornerOfPeg.map((each) => (each === corner ? each : sparePeg(each, corner)));
  }
  return latticePoint(weights[2], weights[1]);
}

function describeMap(rule: Rule): string {
  switch (rule) {
    case 'free':
      return t`Each dot is a position and each line a move. The three big triangles are the three pegs that the largest disc can be on.`;
    case 'adjacent':
      return t`Each dot is a position and each line a move. With no move between A and C, one path winds through every position.`;
    case 'cyclic':
      return t`Each dot is a position and each arrow a move, which goes one way only. The three big triangles are the three pegs that the largest disc can be on.`;
  }
}

/** A rule only takes moves away, so the same triangle serves them all. */
export function hanoiMap({ start, rule }: HanoiPuzzle): MapLayout {
  const side = 2 ** start.length - 1;
  return {
    caption: describeMap(rule),
    place,
    name: (position) => position.map(letterOf).join(''),
    table: [latticePoint(0, 0), latticePoint(side, 0), latticePoint(0, side)],
    gridLines: [],
    labels: [
      { ...latticePoint(0, 0), text: t`All on ${{ peg: 'A' }}`, side: 'below-left' },
      { ...latticePoint(0, side), text: t`All on ${{ peg: 'B' }}`, side: 'above' },
      { ...latticePoint(side, 0), text: t`All on ${{ peg: 'C' }}`, side: 'below-right' },
    ],
  };
}
