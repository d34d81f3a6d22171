import { letterOf, lettersUpTo, placeOf } from '../../core/puzzle';
import { fail, ok } from '../../core/result';
import { isTower, topDisc, type HanoiPuzzle } from '../../kinds/hanoi/rules';
import { columnOf, namesIn, type Claim, type MoveClaim, type ListedStep } from '../claims';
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
import { hanoiClaimReader, layoutClaim } from './lines';
import { HANOI_WORDS } from './vocabulary';

/** A lone number beside each move is the disc, unless the numbers count the steps or are too large for discs. */
function withDiscs(discCount: number, steps: readonly ListedStep[]): readonly ListedStep[] {
  const leads = steps.flatMap(({ claim }) => claim.lead ?? []);
  const isFalling = leads.some((lead, index) => lead < leads[index - 1]);
  const isRising = leads.some((lead, index) => lead > leads[index - 1]);
  const fit = leads.filter((lead) => lead <= discCount);
  const areSteps = leads.every((lead, index) => index === 0 || lead === leads[index - 1] + 1);
  if (areSteps || !isRising || (fit.length < leads.length && !isFalling) || 2 * fit.length <= leads.length)
    return steps;
  return steps.map(({ line, claim }) => ({
    line,
    claim: claim.is === 'move' ? { ...claim, disc: claim.disc ?? claim.lead } : claim,
  }));
}

function reconcile({ pegs, start }: HanoiPuzzle, steps: readonly ListedStep[]): readonly ListedStep[] {
  const first = steps.at(0)?.claim;
  if (first?.is !== 'move' || first.from !== first.to || steps.length === 1)
    return withDiscs(start.length, steps);
  // A list that begins with `(0, 0, 0)` or `AA` is one of positions. With two discs, the notation's look like moves.
  if (first.isRow) return [{ line: steps[0].line, claim: { is: 'unclear' } }];
  if (start.length !== 2 || !start.every((peg) => letterOf(peg) === first.to)) return steps;
  return steps.map(({ line, claim }) => ({
    line,
    claim: claim.is === 'move' ? layoutClaim(namesIn(claim).join(''), pegs) : claim,
  }));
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
  return used('SOFI').flatMap((source) =>
    used('DTEGF').flatMap((target) =>
      [...used('AHTIMEVUX'), '']
        .filter((spare) => new Set([source, spare, target]).size === 3)
        .map((spare) =>
          spelledOut(
            [
              [source, roles[0]],
              [spare, roles[1]],
              [target, roles[roles.length - 1]],
            ],
            names,
          ),
        ),
    ),
  );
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

function numbers({ pegs }: HanoiPuzzle, names: ReadonlySet<string>): Choice[] {
  if (![...names].some(isNumber)) return [{}];
  return [
    { places: countedFrom(1, pegs), rivalNote: { is: 'counted-from', what: 'pegs', first: 1 } },
    {
      places: countedFrom(0, pegs),
      note: { is: 'counted-from', what: 'pegs', first: 0 },
      isRemote: !names.has('0'),
    },
  ];
}

const discsIn = (claim: Claim): readonly (number | undefined)[] =>
  claim.is === 'position'
    ? claim.holdings.flatMap(({ values }) => values)
    : [claim.is === 'move' ? claim.disc : undefined];

function discs({ start }: HanoiPuzzle, steps: readonly ListedStep[]): Choice[] {
  const isUsed = (disc: number): boolean => steps.some(({ claim }) => discsIn(claim).includes(disc));
  const fromZero: Choice = { firstDisc: 0, note: { is: 'counted-from', what: 'discs', first: 0 } };
  if (!isUsed(0)) return [{}];
  return isUsed(start.length) ? [{}, fromZero] : [fromZero];
}

const withDiscLast = ({ line, claim }: ListedStep): ListedStep => ({
  line,
  claim:
    claim.is === 'move'
      ? { is: 'move', from: String(claim.lead), to: claim.from ?? '', disc: Number(claim.to) }
      : claim,
});

/** A row of three numbers begins with the disc, or now and then ends with it. */
function triples(steps: readonly ListedStep[]): Choice[] {
  if (!steps.every(({ claim }) => claim.is === 'move' && claim.isRow && claim.lead !== undefined))
    return [{}];
  return [{}, { revise: (all) => all.map(withDiscLast), note: { is: 'disc-last' }, isRemote: true }];
}

const LEFTWARD = '<';
const RIGHTWARD = '>';

const isTargetAlone = (claim: Claim): claim is MoveClaim => claim.is === 'move' && !claim.from;

/** "Disc 1 to 3" may give two pegs, and "disc 1 left" a way round. */
function targetsAlone(
  { pegs }: HanoiPuzzle,
  names: ReadonlySet<string>,
  steps: readonly ListedStep[],
): Choice[] {
  if (!steps.some(({ claim }) => isTargetAlone(claim))) return [{}];
  if ([...names].every(isNumber)) {
    const revise = (all: readonly ListedStep[]): ListedStep[] =>
      all.map(({ line, claim }) => ({
        line,
        claim: isTargetAlone(claim) ? { is: 'move', from: String(claim.disc), to: claim.to } : claim,
      }));
    const isRemote = !steps.every(({ claim }) => !isTargetAlone(claim) || claim.form === 'bare');
    return [{}, { revise, note: { is: 'disc-is-peg' }, isRemote }];
  }
  if (pegs > 3 || ![...names].every((name) => name === 'left' || name === 'right')) return [{}];
  return [
    {},
    {
      places: [
        ['left', LEFTWARD],
        ['right', RIGHTWARD],
      ],
      note: { is: 'sides-are-directions' },
    },
  ];
}

export const hanoiDialect: Dialect<HanoiPuzzle> = {
  words: HANOI_WORDS,
  claimReader: hanoiClaimReader,
  reconcile,
  questions(puzzle, names, steps) {
    const { pegs } = puzzle;
    const roleNames = pegs === 3 ? ['source', 'spare', 'target'] : ['source', 'spare', 'spare2', 'target'];
    const roles = spelledOut(
      rolesOf(puzzle).map((letter, index) => [roleNames[index], letter]),
      names,
    );
    const plain = {
      places: [...byPosition(pegs), ...inTurn(Array.from({ length: pegs }, (_, peg) => columnOf(peg)))],
    };
    return [
      [plain],
      [roles],
      alphabets(puzzle, names),
      numbers(puzzle, names),
      discs(puzzle, steps),
      triples(steps),
      targetsAlone(puzzle, names, steps),
    ];
  },
  moveOf(_puzzle, { from, to, disc: named }, { places, firstDisc }, position) {
    const target = places.get(to) ?? '';
    if (named === undefined) return ok(`${places.get(from ?? '')}${target}`);
    const peg = position[named - firstDisc] as number | undefined;
    if (peg === undefined) return fail({ is: 'no-such-disc', named });
    const source = places.get(from ?? '') ?? letterOf(peg);
    const top = topDisc(position, source);
    if (top && top - 1 + firstDisc !== named)
      return fail({ is: 'not-top-disc', peg: source, top: top - 1 + firstDisc, named });
    const turn = [RIGHTWARD, LEFTWARD].indexOf(target) + 1;
    return ok(source + (turn ? letterOf((peg + turn) % 3) : target));
  },
  positionOf(_puzzle, contents, { firstDisc }, before) {
    const position = before.map((peg) => (contents.has(peg) ? -1 : peg));
    for (const [peg, values] of contents) {
      // Some programs pad their stacks with zeros.
      const stack = values.filter((disc) => disc !== 0 || firstDisc === 0).map((disc) => disc - firstDisc);
      const isInOrder = stack.every(
        (disc, index) => index < 2 || disc > stack[index - 1] === stack[1] > stack[0],
      );
      if (!isInOrder || stack.some((disc) => position[disc] !== -1)) return undefined;
      for (const disc of stack) position[disc] = peg;
    }
    return position.includes(-1) ? undefined : position;
  },
  placesIn: ({ pegs }) => pegs,
  sampleLines: ['A -> C', 'move disc 2 from A to B', '3 1 C B'],
};
