// What the names in a list about the Tower of Hanoi may stand for, and what its claims come to.
import { t } from '@lingui/core/macro';
import { letterOf, lettersUpTo, placeOf } from '../../../core/puzzle';
import { fail, ok } from '../../../core/result';
import { numeral, quoted } from '../../../locales/format';
import {
  inColumns,
  namesIn,
  type Choice,
  type Claim,
  type Dialect,
  type ListedStep,
  type MoveClaim,
  type PlaceFact,
} from '../../../reader/dialect';
import {
  byNumber,
  byPosition,
  columns,
  combinations,
  inTurn,
  isLetter,
  isNumber,
  otherAlphabets,
  ownLetters,
  paired,
  spelledOut,
} from '../../../reader/names';
import type { Note } from '../../../reader/reading';
import { isTower, topDisc, type HanoiPuzzle } from '../rules';
import { headings, layoutClaim, parts, phrases, words } from './phrases';

type HanoiFact =
  | { readonly is: 'discs-from-0' | 'largest-first' | 'disc-is-peg' | 'disc-last' | 'sides-are-directions' }
  | { readonly is: 'not-top-disc'; readonly peg: string; readonly top: number; readonly named: number }
  | { readonly is: 'no-such-disc'; readonly named: number };

const ofHanoi = (fact: HanoiFact): Note & { is: 'of-kind' } => ({ is: 'of-kind', fact });

const withMoves = (steps: readonly ListedStep[], revise: (move: MoveClaim) => Claim): ListedStep[] =>
  steps.map((step) => (step.claim.is === 'move' ? { ...step, claim: revise(step.claim) } : step));

/** A bracket for each peg, on one line or several. Together they hold each disc once, and zeros may pad them. */
function withStacks({ pegs, start }: HanoiPuzzle, steps: readonly ListedStep[]): ListedStep[] {
  const joined: ListedStep[] = [];
  for (let index = 0; index < steps.length; index++) {
    const group = steps.slice(index, index + pegs);
    const stacks = group.flatMap(({ claim }) =>
      claim.is === 'row' && claim.isBracketed ? [claim.values] : [],
    );
    const isPosition = stacks.length === pegs && stacks.flat().filter(Boolean).length <= start.length;
    joined.push(
      isPosition
        ? { line: group[0].line, lastLine: group[pegs - 1].line, claim: inColumns(stacks) }
        : group[0],
    );
    if (isPosition) index += pegs - 1;
  }
  return joined;
}

/** Rows end with from and to. Before those may come the disc, and before that the step. */
function withRowsAsMoves(steps: readonly ListedStep[]): readonly ListedStep[] {
  const rows = steps.flatMap(({ claim }) => (claim.is === 'row' ? [claim.values] : []));
  const moves = steps.filter(({ claim }) => claim.is === 'move');
  // Among moves in words, rows are a picture of the pegs where there is one for each move.
  if (moves.length > 0)
    return rows.length >= moves.length && moves.length > 2
      ? steps.filter(({ claim }) => claim.is !== 'row')
      : steps;
  // A list that begins with `(0, 0, 0)` is one of positions, in a form that is not read.
  if (rows.length > 1 && new Set(rows[0]).size === 1) return steps;
  return steps.map((step) => {
    if (step.claim.is !== 'row') return step;
    const { values } = step.claim;
    if (values.length !== rows[0].length || values.length < 2 || values.length > 4) return step;
    const [from, to] = values.slice(-2).map(String);
    const [lead, what] = values.length === 4 ? [undefined, values[1]] : values.slice(0, -2);
    return { ...step, claim: { is: 'move', from, to, what, lead, form: 'judge' } };
  });
}

/** A lone number beside each move is the disc, unless the numbers count the steps or are too large for discs. */
function withDiscs(discCount: number, steps: readonly ListedStep[]): readonly ListedStep[] {
  const leads = steps.flatMap(({ claim }) => (claim.is === 'move' ? (claim.lead ?? []) : []));
  const isFalling = leads.some((lead, index) => lead < leads[index - 1]);
  const isRising = leads.some((lead, index) => lead > leads[index - 1]);
  const fit = leads.filter((lead) => lead <= discCount);
  const areSteps = leads.every((lead, index) => index === 0 || lead === leads[index - 1] + 1);
  if (areSteps || !isRising || (fit.length < leads.length && !isFalling) || 2 * fit.length <= leads.length)
    return steps;
  return withMoves(steps, (move) => ({ ...move, what: move.what ?? move.lead }));
}

function reconcile(puzzle: HanoiPuzzle, listed: readonly ListedStep[]): readonly ListedStep[] {
  const { pegs, start } = puzzle;
  // Rows alone are moves if all are alike. Stacks differ in height, or are padded with zeros.
  const rows = listed.map(({ claim }) => (claim.is === 'row' ? claim.values : []));
  const areMoves = rows.every(
    (values) => values.length > 1 && values.length === rows[0].length && values.some(Boolean),
  );
  const steps = withRowsAsMoves(areMoves ? listed : withStacks(puzzle, listed));
  // With two discs, the notation's positions look like moves. A list of them begins with `AA`.
  const opening = steps.length > 1 && steps[0].claim.is === 'move' ? namesIn(steps[0].claim).join('') : '';
  return isTower(start) && opening === start.map(letterOf).join('')
    ? withMoves(steps, (move) => layoutClaim(namesIn(move).join(''), pegs))
    : withDiscs(start.length, steps);
}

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
function alphabets(puzzle: HanoiPuzzle, names: ReadonlySet<string>): Choice[] {
  const { pegs } = puzzle;
  const plain = { places: ownLetters(pegs) };
  if ([...names].every((name) => !isLetter(name) || placeOf(name) < pegs)) return [plain];
  const sides = pegs === 3 && (names.has('L') || names.has('R')) ? ['LMR', 'LCR'] : [];
  return [
    plain,
    ...otherAlphabets(pegs, names),
    ...sides.map((each) => spelledOut(inTurn(each.split('')), names)),
    ...(names.has('second') ? [{ places: inTurn(['I']) }] : []),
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
const WAYS_ROUND = [
  ['right', '>'],
  ['left', '<'],
] as const;

/** "Disc 1 to 3" may give two pegs, and "disc 1 left" a way round. */
function targetsAlone(
  { pegs }: HanoiPuzzle,
  names: ReadonlySet<string>,
  steps: readonly ListedStep[],
): Choice[] {
  const moves = steps.flatMap(({ claim }) => (claim.is === 'move' && !claim.from ? claim : []));
  if (moves.length === 0) return [{}];
  if ([...names].every(isNumber)) {
    const revise: Choice['revise'] = (all) =>
      withMoves(all, (move) => (move.from ? move : { is: 'move', from: String(move.what), to: move.to }));
    return [
      {},
      { revise, note: ofHanoi({ is: 'disc-is-peg' }), isRemote: moves.some(({ form }) => form !== 'bare') },
    ];
  }
  if (pegs > 3 || ![...names].every((name) => name === 'left' || name === 'right')) return [{}];
  return [{}, { places: WAYS_ROUND, note: ofHanoi({ is: 'sides-are-directions' }) }];
}

function describe(fact: HanoiFact | PlaceFact): string {
  const named = 'named' in fact ? numeral(fact.named) : '';
  switch (fact.is) {
    case 'unknown-place': {
      const { name } = fact;
      return isLetter(name) || /^\d{1,9}$/.test(name)
        ? t`There is no peg ${name}.`
        : t`It is not clear which peg ${{ name: quoted(name) }} is.`;
    }
    case 'not-top-disc':
      return t`The top disc of peg ${{ peg: fact.peg }} is ${{ top: fact.top }}, not ${named}.`;
    case 'no-such-disc':
      return t`There is no disc ${named}.`;
    case 'counted-from':
      return t`pegs counted from ${{ first: fact.first }}`;
    case 'discs-from-0':
      return t`discs counted from ${{ first: 0 }}`;
    case 'largest-first':
      return t`discs counted from the largest`;
    case 'disc-is-peg':
      return t`the number after “disc” as a peg`;
    case 'disc-last':
      return t`each row as from, to and disc`;
    case 'sides-are-directions':
      return t`left and right as ways round`;
  }
}

export const dialect: Dialect<HanoiPuzzle> = {
  words,
  parts,
  phrases,
  headings,
  placesIn: ({ pegs }) => pegs,
  reconcile,
  questions(puzzle, names, steps) {
    const { pegs } = puzzle;
    const roles = pegs === 3 ? ['source', 'spare', 'target'] : ['source', 'spare', 'spare2', 'target'];
    return [
      [{ places: [...byPosition(pegs), ...inTurn(columns(pegs))] }],
      [spelledOut(paired(roles, rolesOf(puzzle)), names)],
      alphabets(puzzle, names),
      byNumber(pegs, names),
      discs(puzzle, steps),
      triples(steps),
      targetsAlone(puzzle, names, steps),
    ];
  },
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
