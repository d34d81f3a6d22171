import { letterOf, placeOf } from '../../core/puzzle';
import { fail, ok } from '../../core/result';
import { DRAIN, sumOf, TAP, type JugPuzzle } from '../../kinds/jugs/rules';
import { columnOf, namesIn, type Claim, type ListedStep } from '../claims';
import {
  byPosition,
  countedFrom,
  inTurn,
  isLetter,
  isNumber,
  otherAlphabets,
  ownLetters,
  spelledOut,
  type Choice,
  type Dialect,
} from '../dialect';
import { jugClaimReader } from './lines';
import { FULL } from './names';
import { JUG_WORDS } from './vocabulary';

const amountsIn = (claim: Claim): number[] =>
  claim.is === 'position' ? claim.holdings.map(({ values }) => values[0]) : [];

const ascending = (amounts: readonly number[]): number[] => amounts.toSorted((a, b) => a - b);

/** Leaves out an echo of the puzzle, and a header such as `A B` above rows of amounts. */
function withoutHeader(
  { capacities, start }: JugPuzzle,
  steps: readonly ListedStep[],
): readonly ListedStep[] {
  const isEcho = (claim: Claim): boolean => {
    const given =
      claim.lead === undefined ? amountsIn(claim) : [claim.lead, ...amountsIn(claim)].slice(0, -1);
    return (
      capacities.length > 1 && sumOf(start) === 0 && ascending(given).join() === ascending(capacities).join()
    );
  };
  const [top] = steps;
  const listed =
    top && (steps.length > 1 || top.claim.lead !== undefined) && isEcho(top.claim) ? steps.slice(1) : steps;
  const [first, next] = listed.slice(0, 2).map(({ claim }) => claim);
  const isHeader =
    first?.is === 'move' &&
    first.form === 'pair' &&
    next?.is === 'position' &&
    listed[1].line > listed[0].line &&
    (amountsIn(next).join() === start.join() ||
      listed.slice(1).every(({ claim }) => claim.is === 'position'));
  return isHeader ? listed.slice(1) : listed;
}

/** "It" is the jug that was just filled or emptied, and with two jugs "the other" is plain. */
function withoutPronouns(steps: readonly ListedStep[]): ListedStep[] {
  let subject: string | undefined;
  return steps.map((step) => {
    const { line, claim } = step;
    if (claim.is !== 'move') return step;
    const [from, to] = [claim.from, claim.to].map((name) => (name === 'it' ? subject : name));
    subject = from === 'tap' ? to : to === 'drain' ? from : undefined;
    if (!from || !to) return { line, claim: { is: 'unclear' } };
    return from === claim.from && to === claim.to ? step : { line, claim: { ...claim, from, to } };
  });
}

const isPour = ({ claim }: ListedStep): boolean =>
  claim.is !== 'position' || (claim.isRow === true && ascending(amountsIn(claim)).join() === '1,2');

function reconcile(puzzle: JugPuzzle, listed: readonly ListedStep[]): readonly ListedStep[] {
  const steps = withoutPronouns(withoutHeader(puzzle, listed));
  const positions = steps.filter(({ claim }) => claim.is === 'position');
  // With two jugs, rows that are all `1 2` or `2 1` are pours, and not amounts.
  if (steps.every(isPour) && positions.length > 0) {
    return steps.map(({ line, claim }) => {
      const [from, to] = amountsIn(claim).map(String);
      return { line, claim: to ? { is: 'move', from, to, form: 'bare' } : claim };
    });
  }
  // A row with one number too many is a position only if that number counts the steps.
  const leads = positions.flatMap(({ claim }) => claim.lead ?? []);
  const areCounted = leads.every((lead, index) => (index === 0 ? lead <= 1 : lead === leads[index - 1] + 1));
  return areCounted
    ? steps
    : steps.map((step) =>
        step.claim.lead === undefined ? step : { ...step, claim: { is: 'unclear', cause: 'row-length' } },
      );
}

/** Names for the jugs that alone have their capacity. */
function bySize(
  capacities: readonly number[],
  nameOf: (capacity: number) => string | undefined,
): [string, string][] {
  return capacities.flatMap((capacity, jug): [string, string][] => {
    const name = nameOf(capacity);
    return name && capacities.indexOf(capacity) === capacities.lastIndexOf(capacity)
      ? [[name, letterOf(jug)]]
      : [];
  });
}

function byRank(capacities: readonly number[], [small, medium, big]: readonly string[]): [string, string][] {
  return bySize(capacities, (capacity) => {
    if (capacity === Math.max(...capacities)) return big;
    if (capacity === Math.min(...capacities)) return small;
    return capacities.length === 3 ? medium : undefined;
  });
}

function numbers(
  { capacities }: JugPuzzle,
  names: ReadonlySet<string>,
  steps: readonly ListedStep[],
): Choice[] {
  const used = [...names].filter(isNumber);
  const [fromOne, fromZero] = [1, 0].map((first) => countedFrom(first, capacities.length));
  const has = (form: string): boolean =>
    steps.some(({ claim }) => claim.is === 'move' && claim.form === form);
  const countsFromOne = used.every((name) => fromOne.some(([each]) => each === name));
  if (used.length === 0 || (countsFromOne && has('call'))) return [{ places: fromOne }];
  return [
    { places: fromOne, rivalNote: { is: 'counted-from', what: 'jugs', first: 1 } },
    { places: fromZero, note: { is: 'counted-from', what: 'jugs', first: 0 }, isRemote: !names.has('0') },
    { places: bySize(capacities, String), note: { is: 'by-size' }, isRemote: countsFromOne && !has('bare') },
  ];
}

/** Other letters are tried only where the puzzle's own do not fit, so A, B and C are never renamed. */
function alphabets(
  { capacities }: JugPuzzle,
  names: ReadonlySet<string>,
  steps: readonly ListedStep[],
): Choice[] {
  const own = ownLetters(capacities.length);
  const plain: Choice = { places: [...own, [TAP, TAP], [DRAIN, DRAIN]] };
  const isOwn = (name: string): boolean =>
    !isLetter(name) || name === TAP || own.some(([each]) => each === name);
  const isDrainOnly = steps.every(({ claim }) =>
    claim.is === 'move'
      ? claim.from !== DRAIN && !(claim.to === DRAIN && claim.from === 'tap')
      : !namesIn(claim).includes(DRAIN),
  );
  if ([...names].every((name) => isOwn(name) || (name === DRAIN && isDrainOnly))) return [plain];
  const initials = names.has('S')
    ? ['SMB', 'SML'].map((each) => spelledOut(byRank(capacities, each.split('')), names))
    : [];
  return [
    { places: isDrainOnly ? plain.places : own },
    ...otherAlphabets(capacities.length, names),
    ...initials,
  ];
}

function columns(jugs: number, names: ReadonlySet<string>): Choice[] {
  const inOrder = Array.from({ length: jugs }, (_, jug) => columnOf(jug));
  const reversed: Choice = {
    places: inTurn(inOrder.toReversed()),
    note: { is: 'reversed-columns' },
    isRemote: true,
  };
  return [{ places: inTurn(inOrder) }, ...(names.has(columnOf(1)) ? [reversed] : [])];
}

const OTHER = '?';

export const jugsDialect: Dialect<JugPuzzle> = {
  words: JUG_WORDS,
  claimReader: jugClaimReader,
  reconcile,
  questions(puzzle, names, steps) {
    const { capacities } = puzzle;
    const words: Choice = {
      places: [
        ['tap', TAP],
        ['drain', DRAIN],
        ...(capacities.length === 2 ? [['other', OTHER] as const] : []),
        ...byPosition(capacities.length),
        ...byRank(capacities, ['small', 'medium', 'big']),
        ...bySize(capacities, (capacity) => `${capacity}L`),
      ],
    };
    return [
      [words],
      numbers(puzzle, names, steps),
      alphabets(puzzle, names, steps),
      columns(capacities.length, names),
    ];
  },
  moveOf(puzzle, claim, { places }, position) {
    const [source = '', target = ''] = [claim.from ?? '', claim.to].map((name) => places.get(name));
    const move = (source + target).replace(
      OTHER,
      source + target === `${OTHER}A` || source === 'A' ? 'B' : 'A',
    );
    if (
      move.includes(OTHER) ||
      (target === DRAIN && source === OTHER) ||
      (source === TAP && target === OTHER)
    )
      return fail({ is: 'unknown-place', name: 'other' });
    const played = claim.amount === undefined ? undefined : puzzle.play(position, move);
    if (!played?.ok || claim.amount === undefined) return ok(move);
    const jug = placeOf(move[source === TAP ? 1 : 0]);
    const moved = Math.abs(played.value[jug] - position[jug]);
    // "Fill B with 5 gallons" is said of a jug of 5 that was not empty, too.
    const fits = claim.amount === moved || (source === TAP && claim.amount === puzzle.capacities[jug]);
    return fits ? ok(move) : fail({ is: 'other-amount', moved, named: claim.amount });
  },
  positionOf: ({ capacities }, contents, _naming, before) =>
    before.map((held, jug) => {
      const [amount] = contents.get(jug) ?? [held];
      return amount === FULL ? capacities[jug] : amount;
    }),
  placesIn: ({ capacities }) => capacities.length,
  sampleLines: ['Fill B', 'Pour B into A', '(0, 2)'],
};
