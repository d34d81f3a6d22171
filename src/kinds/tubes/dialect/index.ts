// What the names in a list about colour sort may stand for, and what its claims come to.
import { plural, t } from '@lingui/core/macro';
import { placeOf } from '../../../core/puzzle';
import { fail, ok } from '../../../core/result';
import { numeral, quoted } from '../../../locales/format';
import type { Dialect, ListedStep, PlaceFact } from '../../../reader/dialect';
import { byColumn, byLetter, byNumber } from '../../../reader/names';
import type { Note } from '../../../reader/reading';
import { nameOf } from '../colours';
import type { TubePuzzle } from '../rules';
import { topOf, tubeOf, type Colour } from '../tube';
import { parts, phrases, withPlainPositions, words } from './phrases';

type TubeFact =
  | { readonly is: 'not-top-colour'; readonly tube: string; readonly top: Colour; readonly named: Colour }
  | { readonly is: 'other-amount'; readonly poured: number; readonly named: number };

const ofTubes = (fact: TubeFact): Note & { is: 'of-kind' } => ({ is: 'of-kind', fact });

/** A row of numbers is from and to, perhaps after the number of the step. */
function withRowsAsMoves(steps: readonly ListedStep[]): readonly ListedStep[] {
  const rows = steps.flatMap(({ claim }) => (claim.is === 'row' ? [claim.values] : []));
  // Two rows that begin with 1 and 2 may as well be from, to and amount.
  const areNumbered =
    rows.length > 2 &&
    rows.every((row, index) => row.length === 3 && row[0] === rows[0][0] + index && rows[0][0] <= 1);
  if (!areNumbered && rows.some(({ length }) => length !== 2)) return steps;
  return steps.map((step) => {
    if (step.claim.is !== 'row') return step;
    const [from, to] = step.claim.values.slice(-2).map(String);
    return { ...step, claim: { is: 'move', from, to, form: 'judge' } };
  });
}

function describe(fact: TubeFact | PlaceFact): string {
  switch (fact.is) {
    case 'unknown-place':
      return /^(?:[A-Z]|\d{1,9})$/.test(fact.name)
        ? t`There is no tube ${{ tube: fact.name }}.`
        : t`It is not clear which tube ${{ name: quoted(fact.name) }} is.`;
    case 'counted-from':
      return t`tubes counted from ${{ first: fact.first }}`;
    case 'not-top-colour':
      return t`The top colour of tube ${{ tube: fact.tube }} is ${{ top: nameOf(fact.top) }}, not ${{ named: nameOf(fact.named) }}.`;
    case 'other-amount': {
      const { poured } = fact;
      const named = numeral(fact.named);
      return plural(poured, {
        one: `This pour moves # unit, not ${named}.`,
        other: `This pour moves # units, not ${named}.`,
      });
    }
  }
}

export const dialect: Dialect<TubePuzzle> = {
  words,
  parts,
  phrases,
  respell: withPlainPositions,
  placesIn: ({ start }) => start.length,
  reconcile: (_, steps) => withRowsAsMoves(steps),
  questions: (_puzzle, names, _steps, order) => [
    [{ places: [...byLetter(order), ...byColumn(order)] }],
    byNumber(order, names),
  ],
  moveOf(puzzle, { from = '', to, what, amount }, { places }, position) {
    const move = `${places.get(from)}${places.get(to)}`;
    // The rules have the first word against a move.
    if (!puzzle.play(position, move).ok) return ok(move);
    const top = topOf(position[placeOf(move)]);
    const poured = puzzle.amountMoved(position, placeOf(move), placeOf(move[1]));
    if (what !== undefined && what !== top)
      return fail(ofTubes({ is: 'not-top-colour', tube: move[0], top, named: what }));
    return amount === undefined || amount === poured
      ? ok(move)
      : fail(ofTubes({ is: 'other-amount', poured, named: amount }));
  },
  positionOf: (_puzzle, contents, _naming, before) =>
    before.map((_, place) => tubeOf(contents.get(place) ?? [])),
  describe,
  example: () => ['A -> D', t`Pour ${{ from: 'B' }} into ${{ to: 'A' }}`, '3 2'],
};
