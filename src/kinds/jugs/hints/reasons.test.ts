import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeOf } from '../../../core/puzzle';
import { remainderOf } from '../../../core/solution';
import { puzzleOf } from '../../../notation/notation';
import { solve } from '../../engines';
import {
  allMoves,
  falseSentences,
  jugPuzzles,
  remaindersOf,
  seeded,
  solutionOf,
  TWO_LINES,
} from '../../testing';
import { textOf } from '../../text';
import { sumOf } from '../rules';

const storyOf = (notation, tell = 'reason') => {
  const puzzle = puzzleOf(notation);
  return remaindersOf(solutionOf(puzzle)).map((rest) => textOf(puzzle)[tell](rest));
};

test('the reasons tell the story of the film’s solution', () => {
  expect(storyOf('3 5 4')).toEqual([
    'Start with 5 in B. Pouring off 3 will leave 2.',
    'A takes 3, which leaves 2 in B. That 2 will help you make 4.',
    'Tip out the spare 3 in A. That frees A to keep the 2 from B.',
    'Keep the 2 in A. A will then have room for just 1.',
    'Take a full 5 in B. Pouring off 1 will leave 4.',
    'A takes just 1, which leaves 4 in B. That is the goal!',
  ]);
});

test('without a tap, the story follows the small jugs and not the cask', () => {
  expect(storyOf('jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no').slice(0, 3)).toEqual([
    'B takes a full 5 from A. Pouring off 3 will leave 2.',
    'C takes 3, which leaves 2 in B. That 2 will help you make 4.',
    'Put the 3 out of the way in A. That frees C to keep the 2 from B.',
  ]);
});

test.each([
  ['jugs=3,5 goal=4 start=3,0', 'Take a full 5 in B. Once A is empty, pouring off 3 will leave 2.'],
  ['jugs=4,7 goal=5 start=0,7', 'Take a full 4 in A. Once B is empty, the 4 will go there.'],
])('in %s, the reason owns that the other jug is in the way', (notation, reason) => {
  expect(storyOf(notation)[0]).toBe(reason);
});

test('a pour whose size is nowhere on the board yet is worded as later, with its jug', () => {
  expect(storyOf('jugs=24,13,11,5 goal=A8,B8,C8 start=24,0,0,0 tap=no')[0]).toBe(
    'C takes a full 11 from A. Later B will take 8 from 11, leaving 3.',
  );
});

test('a puzzle of one move has its reason', () => {
  expect(storyOf('3 5 5')).toEqual(['Start with 5 in B. That is the goal!']);
});

test('a nudge keeps its aim until it is reached', () => {
  expect(storyOf('3 5 4', 'nudge')).toEqual(
    ['2 into B', '2 into B', '2 into A', '2 into A', '4 into B', '4 into B'].map(
      (aim) => `Try to get ${aim}.`,
    ),
  );
});

test('a reason reads only a few moves of a very long solution', () => {
  const puzzle = puzzleOf('jugs=99999,100000 goal=50000');
  const rest = remainderOf(solutionOf(puzzle), 100_001n);
  let read = 0;
  const counted = {
    length: rest.length,
    positionAfter: (steps) => (read++, rest.positionAfter(steps)),
    movesAfter: (skipped, count) => ((read += count), rest.movesAfter(skipped, count)),
  };
  expect(textOf(puzzle).reason(counted)).toMatch(/\d\d,\d\d\d/);
  expect(read).toBeLessThan(60);
});

function factsOf(puzzle, solution) {
  const turns = allMoves(solution).map((move, index) => {
    const [before, after] = [index, index + 1].map((steps) => solution.positionAfter(BigInt(steps)));
    const [from, to] = [move[0], move[1]].map(placeOf);
    const poured = from in before ? before[from] - after[from] : after[to] - before[to];
    return { from, to, before, after, poured, isPour: from in before && to in before };
  });
  const [now, ...later] = turns;
  const end = turns.at(-1).after;
  const next = (jug) => later.find(({ from, to }) => from === jug || to === jug);
  const pours = later.filter(({ isPour }) => isPour);
  const isFull = (jug) => now.after[jug] === puzzle.capacities[jug];
  return { ...now, puzzle, turns, later, pours, end, next, isFull };
}

const poursInto = (f, amount, jug) => f.isPour && f.to === jug && f.poured === amount;
const measures = (f, to, poured, left, from) =>
  poursInto(f, poured, to) && f.from === from && f.after[from] === left && f.isFull(to);
const movesWhole = (f, amount, jug) => poursInto(f, amount, jug) && f.after[f.from] === 0;
const fills = (f, amount, jug) => !f.isPour && f.to === jug && f.poured === amount && f.isFull(jug);
const leaves = ({ poured, after, from }, off, left) => poured === off && after[from] === left;
const adds = (f, added, made) =>
  f.pours.some(
    ({ before, after, from, to }) =>
      after[to] === made && after[from] === 0 && [before[from], before[to]].includes(added),
  ) && [f.after[f.from], f.after[f.to]].includes(made - added);
const takesNext = (f, jug, amount) => f.after[jug] === 0 && f.next(jug).poured === amount;
const waitsFor = (f, jug) => f.after[jug] > 0 && f.next(f.to).to === jug && f.next(f.to).before[jug] === 0;
const wins = (f) => f.later.length === 0;

/** Sentences in the present tense, each held to the board before and after this move. */
const NOW = {
  'Start with # in @.': (f, amount, jug) => fills(f, amount, jug) && sumOf(f.before) === 0,
  'Take a full # in @.': fills,
  'Top @ up from # to #.': (f, jug, had, has) =>
    f.to === jug && f.before[jug] === had && f.after[jug] === has,
  'Tip out the spare # in @.': (f, amount, jug) => !f.isPour && f.from === jug && f.before[jug] === amount,
  '@ takes #, which leaves # in @.': measures,
  '@ takes just #, which leaves # in @.': (f, to, ...rest) => f.before[to] > 0 && measures(f, to, ...rest),
  '@ takes a full # from @.': (f, to, amount, from) =>
    measures(f, to, amount, f.after[from], from) && !f.before[to],
  'Keep the # in @.': movesWhole,
  'The # moves over to @.': movesWhole,
  'Put the # out of the way in @.': movesWhole,
  '# and # make # in @.': (f, had, more, made, jug) =>
    movesWhole(f, more, jug) && f.before[jug] === had && f.after[jug] === made,
  'That is the goal!': wins,
  'That completes the goal!': wins,
  'Now there is # in all, and that is the goal!': (f, total) => wins(f) && sumOf(f.after) === total,
};

/** Sentences about later, each held to the rest of the solution. */
const LATER = {
  'That is one part of the goal.': (f) =>
    f.puzzle.winningJugs(f.end).some((jug) => [f.from, f.to].includes(jug) && !f.next(jug)),
  'The goal wants @ empty.': (f, jug) => f.end[jug] === 0 && f.puzzle.winningJugs(f.end).includes(jug),
  'That # will end up in @, for the goal.': (f, amount, jug) =>
    f.after.includes(amount) && f.end[jug] === amount && f.puzzle.winningJugs(f.end).includes(jug),
  'That will be part of the # you need.': (f, total) => sumOf(f.end) === total,
  '@ will stay empty, as you need just # in all.': (f, jug, total) =>
    !f.after[jug] && !f.next(jug) && sumOf(f.end) === total,
  'Tipping out that # will leave # in all.': (f, amount, total) =>
    f.after.includes(amount) && sumOf(f.later.at(-1).before) === total + amount && sumOf(f.end) === total,
  'That # will help you make #.': (f, amount, made) =>
    f.after[f.from] === amount &&
    f.pours.some(({ before, after, from, to }) => before[to] === amount && after[from] === made),
  'Pouring off # will leave #.': (f, off, left) =>
    [f.after[f.from], f.after[f.to]].includes(off + left) &&
    f.pours.some((turn) => leaves(turn, off, left) && [0, f.after[turn.to]].includes(turn.before[turn.to])),
  'Once @ is empty, pouring off # will leave #.': (f, jug, off, left) =>
    waitsFor(f, jug) && leaves(f.next(f.to), off, left),
  'Once @ is empty, the # will go there.': (f, jug, amount) =>
    waitsFor(f, jug) && leaves(f.next(f.to), amount, 0),
  '@ will then have room for just #.': (f, jug, room) =>
    f.puzzle.capacities[jug] - f.after[jug] === room && f.next(jug).poured === room,
  'Once in @, it will leave room for just #.': (f, jug, room) =>
    [f.after[f.from], f.after[f.to]].includes(f.puzzle.capacities[jug] - room) &&
    f.pours.some(({ to, poured }) => to === jug && poured === room),
  'With the # in @, that will make #.': (f, added, jug, made) =>
    f.after[jug] === added && adds(f, added, made),
  'With # more, that will make #.': adds,
  '@ will then have enough to fill @.': (f, source, jug) =>
    f.pours.some(
      ({ from, to, after }) => from === source && to === jug && after[jug] === f.puzzle.capacities[jug],
    ),
  'All of @ will then fit into @.': (f, source, jug) =>
    f.pours.some(({ from, to, after }) => from === source && to === jug && after[from] === 0),

  'That frees @ to keep the # from @.': (f, jug, amount, from) =>
    takesNext(f, jug, amount) && f.after[from] === amount && f.next(jug).from === from,
  'That frees @ to keep # later.': takesNext,
  '@ will then take # from @, leaving #.': (f, jug, off, from, left) =>
    f.after[from] === off + left && f.next(jug).from === from && leaves(f.next(jug), off, left),
  'Later @ will take # from #, leaving #.': (f, jug, off, had, left) =>
    had - off === left &&
    (leaves(f.next(jug), off, left) ||
      (f.after.includes(had) && f.pours.some((turn) => turn.to === jug && leaves(turn, off, left)))),
};

const NUDGES = {
  'Try to get # into @.': (f, amount, jug) =>
    f.turns.some(({ before, after }) => before[jug] !== amount && after[jug] === amount),
  'Look for water that you do not need.': (f) => f.turns.some(({ after, from }) => after[from] === 0),
  'One of the jugs has to end up full.': (f) =>
    f.end.some((amount, jug) => amount === f.puzzle.capacities[jug]),
};

test('every reason and nudge is true, fits two lines, and no reason repeats the one before', () => {
  const claims = { ...NOW, ...LATER, ...NUDGES };
  const used = new Set();
  fc.assert(
    fc.property(jugPuzzles({ jugs: [1, 4], largest: 13 }), (puzzle) => {
      const answer = solve(puzzle);
      fc.pre(answer.status === 'solved');
      let previous;
      for (const rest of remaindersOf(answer.solution)) {
        const reason = textOf(puzzle).reason(rest);
        expect(
          falseSentences(`${reason} ${textOf(puzzle).nudge(rest)}`, claims, factsOf(puzzle, rest), used),
        ).toEqual([]);
        expect(reason.length).toBeLessThanOrEqual(TWO_LINES);
        expect(reason).not.toBe(previous);
        previous = reason;
      }
    }),
    seeded(3000),
  );
  expect(Object.keys(claims).filter((claim) => !used.has(claim))).toEqual([]);
});
