import { t } from '@lingui/core/macro';
import { letterOf } from '../../../core/puzzle';
import { fail, ok } from '../../../core/result';
import type { Dialect } from '../../../reader/dialect';
import { topDisc, type HanoiPuzzle } from '../rules';
import { describe, ofHanoi } from './facts';
import { headings, parts, phrases, words } from './phrases';
import { questions, WAYS_ROUND } from './questions';
import { reconcile } from './reconcile';
import { wording } from './wording';

export const dialect: Dialect<HanoiPuzzle> = {
  words,
  parts,
  phrases,
  headings,
  wording,
  placesIn: ({ pegs }) => pegs,
  reconcile,
  questions,
  moveOf(_puzzle, { from = '', to, what: named }, { places, pieces }, position) {
    const target = places.get(to) ?? '';
    if (named === undefined) return ok(`${places.get(from)}${target}`);
    if (!pieces.includes(named)) return fail(ofHanoi({ is: 'no-such-disc', named }));
    const peg = position[pieces.indexOf(named)];
    const source = places.get(from) ?? letterOf(peg);
    const top = pieces[topDisc(position, source) - 1] ?? named;
    if (top !== named) return fail(ofHanoi({ is: 'not-top-disc', peg: source, top, named }));
    const turn = WAYS_ROUND.findIndex(([, way]) => way === target) + 1;
    return ok(source + (turn ? letterOf((peg + turn) % 3) : target));
  },
  positionOf(_puzzle, contents, { pieces }, before) {
    const position = before.map((peg) => (contents.has(peg) ? -1 : peg));
    for (const [peg, values] of contents) {
      // Some programs pad their stacks with zeros.
      const stack = values
        .filter((disc) => disc !== 0 || pieces.includes(0))
        .map((disc) => pieces.indexOf(disc));
      const isInOrder = stack.every(
        (disc, index) => index < 2 || disc > stack[index - 1] === stack[1] > stack[0],
      );
      if (!isInOrder || stack.some((disc) => position[disc] !== -1)) return undefined;
      for (const disc of stack) position[disc] = peg;
    }
    return position.includes(-1) ? undefined : position;
  },
  describe,
  example: () => ['A -> C', t`Disc ${{ disc: 2 }} from ${{ from: 'A' }} to ${{ to: 'B' }}`, '3 1 C B'],
};
