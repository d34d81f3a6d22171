// What the names of pegs and the numbers of discs in a list may stand for.
import { letterOf, lettersUpTo, placeOf } from '../../../core/puzzle';
import type { Choice, Claim, ListedStep } from '../../../reader/dialect';
import {
  byNumber,
  byPosition,
  byColumn,
  byLetter,
  combinations,
  isLetter,
  isNumber,
  otherAlphabets,
  paired,
  spelledOut,
} from '../../../reader/names';
import { isTower, type HanoiPuzzle } from '../rules';
import { ofHanoi } from './facts';
import { withMoves } from './reconcile';

/** The source, the spares and the target, as letters. Where the puzzle has no such pegs, they go from left to right. */
function rolesOf({ pegs, start, goal }: HanoiPuzzle): string[] {
  const letters = lettersUpTo(pegs);
  const source = isTower(start) ? letterOf(start[0]) : 'A';
  const target = isTower(goal) ? letterOf(goal[0]) : letters[pegs - 1];
  return source === target
    ? letters
    : [source, ...letters.filter((each) => each !== source && each !== target), target];
}

/** Each way in which the letters used are initials of the roles: S, A, D or S, D, T. */
function initials(puzzle: HanoiPuzzle, names: ReadonlySet<string>): Choice[] {
  const roles = rolesOf(puzzle);
  const used = (letters: string): string[] => letters.split('').filter((letter) => names.has(letter));
  const letters = [roles[0], roles[1], roles[roles.length - 1]];
  return combinations([used('SOFI'), used('DTEGFZ'), [...used('AHTIMEVUX'), '']])
    .filter((chosen) => new Set(chosen).size === 3)
    .map(([source, target, spare]) => [source, spare, target])
    .map((chosen) => spelledOut(paired(chosen, letters), names));
}

/** Other letters are tried only where the puzzle's own do not fit, so A, B and C are never renamed. */
function alphabets(puzzle: HanoiPuzzle, names: ReadonlySet<string>, order: readonly string[]): Choice[] {
  const { pegs } = puzzle;
  const plain = { places: byLetter(order) };
  if ([...names].every((name) => !isLetter(name) || placeOf(name) < pegs)) return [plain];
  const sides = pegs === 3 && (names.has('L') || names.has('R')) ? ['LMR', 'LCR'] : [];
  return [
    plain,
    ...otherAlphabets(order, names),
    ...sides.map((each) => spelledOut(paired(each.split(''), order), names)),
    ...(names.has('second') ? [{ places: paired(['I'], order) }] : []),
    ...initials(puzzle, names),
  ];
}

function discsIn(claim: Claim): readonly number[] {
  if (claim.is === 'position') return claim.holdings.flatMap(({ values }) => values);
  return claim.is === 'move' && claim.what !== undefined ? [claim.what] : [];
}

/** Discs count from 1 or 0, and from the smallest or now and then the largest. */
function discs({ start }: HanoiPuzzle, steps: readonly ListedStep[]): Choice[] {
  const used = new Set(steps.flatMap(({ claim }) => discsIn(claim)));
  const fromOne: Choice = { pieces: start.map((_, disc) => disc + 1) };
  const fromZero: Choice = { pieces: [...start.keys()], note: ofHanoi({ is: 'discs-from-0' }) };
  const usual = used.has(0) ? [...(used.has(start.length) ? [fromOne] : []), fromZero] : [fromOne];
  const largestFirst = {
    pieces: usual[0].pieces?.toReversed(),
    note: ofHanoi({ is: 'largest-first' }),
    isRemote: true,
  };
  return used.size > 1 ? [...usual, largestFirst] : usual;
}

const withDiscLast: Choice['revise'] = (all) =>
  withMoves(all, ({ lead, from = '', to }) => ({
    is: 'move',
    from: String(lead),
    to: from,
    what: Number(to),
  }));

/** A row of three numbers begins with the disc, or now and then ends with it. */
function triples(steps: readonly ListedStep[]): Choice[] {
  if (!steps.every(({ claim }) => claim.is === 'move' && claim.form === 'judge' && claim.lead !== undefined))
    return [{}];
  return [{}, { revise: withDiscLast, note: ofHanoi({ is: 'disc-last' }), isRemote: true }];
}

/** Stand for a disc's target until its peg is known. */
export const WAYS_ROUND = [
  ['right', '>'],
  ['left', '<'],
] as const;

const withDiscAsPeg: Choice['revise'] = (all) =>
  withMoves(all, (move) => (move.from ? move : { is: 'move', from: String(move.what), to: move.to }));

/** "Disc 1 to 3" may give two pegs, and "disc 1 left" a way round. */
function targetsAlone(
  { pegs }: HanoiPuzzle,
  names: ReadonlySet<string>,
  steps: readonly ListedStep[],
): Choice[] {
  const moves = steps.flatMap(({ claim }) => (claim.is === 'move' && !claim.from ? claim : []));
  if (moves.length === 0) return [{}];
  if ([...names].every(isNumber)) {
    return [
      {},
      {
        revise: withDiscAsPeg,
        note: ofHanoi({ is: 'disc-is-peg' }),
        isRemote: moves.some(({ form }) => form !== 'bare'),
      },
    ];
  }
  if (pegs > 3 || ![...names].every((name) => name === 'left' || name === 'right')) return [{}];
  return [{}, { places: WAYS_ROUND, note: ofHanoi({ is: 'sides-are-directions' }) }];
}

export function questions(
  puzzle: HanoiPuzzle,
  names: ReadonlySet<string>,
  steps: readonly ListedStep[],
  order: readonly string[],
): Choice[][] {
  const { pegs } = puzzle;
  const roles = pegs === 3 ? ['source', 'spare', 'target'] : ['source', 'spare', 'spare2', 'target'];
  return [
    [{ places: [...byPosition(order), ...byColumn(order)] }],
    [spelledOut(paired(roles, rolesOf(puzzle)), names)],
    alphabets(puzzle, names, order),
    byNumber(order, names),
    discs(puzzle, steps),
    triples(steps),
    targetsAlone(puzzle, names, steps),
  ];
}
