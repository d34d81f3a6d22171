// What the names in a list about jugs may stand for, and what its claims come to.
import { t } from '@lingui/core/macro';
import { letterOf, placeOf } from '../../../core/puzzle';
import { fail, ok } from '../../../core/result';
import { listed, numeral, quoted } from '../../../locales/format';
import {
  columnOf,
  inColumns,
  namesIn,
  type Choice,
  type Claim,
  type Dialect,
  type ListedStep,
  type PlaceFact,
} from '../../../reader/dialect';
import {
  byNumber,
  byPosition,
  byColumn,
  byLetter,
  isLetter,
  isNumber,
  otherAlphabets,
  spelledOut,
  type Names,
} from '../../../reader/names';
import type { Note } from '../../../reader/reading';
import { DRAIN, sumOf, TAP, type JugPuzzle } from '../rules';
import { FULL, headings, parts, phrases, words } from './phrases';
import { sorted } from './stated';
import { wording } from './wording';

type JugFact =
  | { readonly is: 'by-size' | 'reversed-columns' }
  | { readonly is: 'other-order'; readonly sizes: readonly number[] }
  | { readonly is: 'other-amount'; readonly moved: number; readonly named: number };

type Steps = readonly ListedStep[];
type Order = readonly string[];

const ofJugs = (fact: JugFact): Note & { is: 'of-kind' } => ({ is: 'of-kind', fact });

function amountsIn(claim?: Claim): readonly number[] {
  if (claim?.is === 'row') return claim.values;
  return claim?.is === 'position' ? claim.holdings.map(({ values }) => values[0]) : [];
}

/** Leaves out a header such as `A B` above rows of amounts. */
function withoutHeader({ start }: JugPuzzle, steps: Steps): Steps {
  const [first, ...rest] = steps;
  const isHeader =
    first?.claim.is === 'move' &&
    ['AB', 'XY'].includes(namesIn(first.claim).join('')) &&
    rest[0]?.line > first.line &&
    sumOf(start) === 0 &&
    (amountsIn(rest[0].claim).slice(-start.length).join() === start.join() ||
      rest.every(({ claim }) => claim.is !== 'move'));
  return isHeader ? rest : steps;
}

/** "It" is the jug that was just filled or emptied. Otherwise it stays, and is refused as a name. */
function withoutPronouns(steps: Steps): Steps {
  let subject: string | undefined;
  return steps.flatMap((step) => {
    const { claim } = step;
    if (claim.is !== 'move') return namesIn(claim).includes('it') ? [] : step;
    const [from, to] = namesIn(claim).map((name) => (name === 'it' ? (subject ?? name) : name));
    subject = from === 'tap' ? to : to === 'drain' ? from : undefined;
    return from === claim.from && to === claim.to ? step : { ...step, claim: { ...claim, from, to } };
  });
}

function reconcile(puzzle: JugPuzzle, all: Steps, order: Order): Steps {
  const jugs = puzzle.capacities.length;
  const isPosition = (amounts: readonly number[]): boolean =>
    puzzle.isPosition(order.map((_, jug) => amounts[order.indexOf(letterOf(jug))]));
  const steps = withoutPronouns(withoutHeader(puzzle, all));
  const rows = steps.flatMap(({ claim }) => (claim.is === 'row' && !claim.isBracketed ? claim : []));
  // Rows that are all `1 2` or `2 1` are pours, unless there is one for each move.
  const arePours =
    steps.every(({ claim }) => claim.is === 'move' || sorted(amountsIn(claim)) === '1,2') &&
    2 * steps.filter(({ claim }) => claim.is === 'move').length !== steps.length;
  // A first column may number the steps, or the rules. Otherwise a row that is too long is for more jugs.
  const hasNumbers =
    rows.every(({ values }) => values.length === jugs + 1) &&
    (rows.every(({ values }, index) => values[0] === index + Math.min(rows[0].values[0], 1)) ||
      (rows.every(({ values }) => isPosition(values.slice(1))) &&
        !rows.every(({ values }) => isPosition(values))));
  return steps.map((step): ListedStep => {
    const { line, claim } = step;
    if (claim.is !== 'row') return step;
    const [from, to] = claim.values.map(String);
    if (arePours) return { line, claim: { is: 'move', from, to, form: 'bare' } };
    const amounts = claim.values.slice(Number(hasNumbers && !claim.isBracketed));
    return amounts.length === jugs ? { line, claim: inColumns(amounts.map((amount) => [amount])) } : step;
  });
}

/** Names for the jugs that alone have their capacity. */
function bySize(capacities: readonly number[], nameOf: (capacity: number) => string | undefined): Names {
  return capacities.flatMap((capacity, jug): Names => {
    const name = nameOf(capacity);
    return name && capacities.indexOf(capacity) === capacities.lastIndexOf(capacity)
      ? [[name, letterOf(jug)]]
      : [];
  });
}

function byRank(capacities: readonly number[], [small, medium, big]: readonly string[]): Names {
  return bySize(capacities, (capacity) => {
    if (capacity === Math.max(...capacities)) return big;
    if (capacity === Math.min(...capacities)) return small;
    return capacities.length === 3 ? medium : undefined;
  });
}

function numbers(
  { capacities }: JugPuzzle,
  names: ReadonlySet<string>,
  steps: Steps,
  order: Order,
): Choice[] {
  const used = [...names].filter(isNumber).map(Number);
  const counted = byNumber(order, names);
  const has = (form: string): boolean =>
    steps.some(({ claim }) => claim.is === 'move' && claim.form === form);
  const countsFromOne = used.every((number) => number >= 1 && number <= capacities.length);
  if (used.length === 0 || (countsFromOne && has('judge'))) return [counted[0]];
  const isRemote = countsFromOne && !has('bare');
  return [...counted, { places: bySize(capacities, String), note: ofJugs({ is: 'by-size' }), isRemote }];
}

/** Other letters are tried only where the puzzle's own do not fit, so A, B and C are never renamed. */
function alphabets(
  { capacities }: JugPuzzle,
  names: ReadonlySet<string>,
  steps: Steps,
  order: Order,
): Choice[] {
  const isDrainOnly = steps.every(({ claim }) =>
    claim.is === 'move'
      ? claim.from !== DRAIN && !(claim.to === DRAIN && claim.from === 'tap')
      : !namesIn(claim).includes(DRAIN),
  );
  const places: Names = [...byLetter(order), [TAP, TAP]];
  if (isDrainOnly) places.push([DRAIN, DRAIN]);
  if ([...names].every((name) => !isLetter(name) || places.some(([each]) => each === name)))
    return [{ places }];
  const initials = names.has('S')
    ? ['SMB', 'SML'].map((each) => spelledOut(byRank(capacities, each.split('')), names))
    : [];
  return [{ places }, ...otherAlphabets(order, names), ...initials];
}

/** Stands for "the other jug" until the move's first jug is known. */
const OTHER = '?';

function describe(fact: JugFact | PlaceFact): string {
  switch (fact.is) {
    case 'unknown-place': {
      const { name } = fact;
      if (isLetter(name) || /^\d{1,9}$/.test(name)) return t`There is no jug ${name}.`;
      const size = /^(\d{1,9})L$/.exec(name)?.[1];
      return size
        ? t`No one jug has the size ${size}.`
        : t`It is not clear which jug ${{ name: quoted(name) }} is.`;
    }
    case 'other-amount':
      return t`This move shifts ${{ moved: numeral(fact.moved) }}, not ${{ named: numeral(fact.named) }}: water runs until a jug is full or empty.`;
    case 'counted-from':
      return t`jugs counted from ${{ first: fact.first }}`;
    case 'other-order':
      return t`the jugs in another order, ${{ sizes: listed(fact.sizes.map(numeral)) }}`;
    case 'by-size':
      return t`jugs named by size`;
    case 'reversed-columns':
      return t`amounts listed from the last jug to the first`;
  }
}

export const dialect: Dialect<JugPuzzle> = {
  words,
  parts,
  phrases,
  headings,
  wording,
  placesIn: ({ capacities }) => capacities.length,
  reconcile,
  questions(puzzle, names, steps, order) {
    const { capacities } = puzzle;
    const places: Names = [
      ['tap', TAP],
      ['drain', DRAIN],
      ...byPosition(order),
      ...byRank(capacities, ['small', 'medium', 'big']),
      ...bySize(capacities, (capacity) => `${capacity}L`),
    ];
    if (capacities.length === 2) places.push(['other', OTHER]);
    const reversed = {
      places: byColumn(order.toReversed()),
      note: ofJugs({ is: 'reversed-columns' }),
      isRemote: true,
    };
    const sizes = order.map((letter) => capacities[placeOf(letter)]);
    const note = sizes.join() === capacities.join() ? undefined : ofJugs({ is: 'other-order', sizes });
    return [
      [{ places, note }],
      numbers(puzzle, names, steps, order),
      alphabets(puzzle, names, steps, order),
      [{ places: byColumn(order) }, ...(names.has(columnOf(1)) ? [reversed] : [])],
    ];
  },
  moveOf(puzzle, { from = '', to, what, form }, { places }, position) {
    const named = `${places.get(from)}${places.get(to)}`;
    if (named.includes(OTHER) && !/[AB]/.test(named)) return fail({ is: 'unknown-place', name: 'other' });
    const move = named.replace(OTHER, named.includes('A') ? 'B' : 'A');
    const played = puzzle.play(position, move);
    // "A is filled" may describe a full jug, and in "Pour 3 litres into A" the 3 litres are no jug.
    if (!played.ok && (form === 'passive' || (move[0] === move[1] && from !== to)))
      return fail({ is: 'not-a-step' });
    if (!played.ok || what === undefined) return ok(move);
    const isFill = move[0] === TAP;
    const jug = placeOf(move[Number(isFill)]);
    const moved = Math.abs(played.value[jug] - position[jug]);
    // "Fill B with 5 gallons" is said of a jug of 5 that was not empty, too.
    if (what === moved || (isFill && what === puzzle.capacities[jug])) return ok(move);
    // "Fill 3L with 5L" may name a jug.
    if (isFill && to.endsWith('L') && puzzle.capacities.includes(what)) return fail({ is: 'not-a-step' });
    return fail(ofJugs({ is: 'other-amount', moved, named: what }));
  },
  positionOf: ({ capacities }, contents, _naming, before) =>
    before.map((held, jug) => {
      const [amount] = contents.get(jug) ?? [held];
      return amount === FULL ? capacities[jug] : amount;
    }),
  describe,
  example: () => [t`Fill ${{ jug: 'B' }}`, t`Pour ${{ from: 'B' }} into ${{ to: 'A' }}`, '(3, 2)'],
};
