import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { remainderOf } from '../../../core/solution';
import { puzzleOf } from '../../../notation/notation';
import {
  falseSentences,
  hanoiPuzzles,
  reasonsNearPath,
  remaindersOf,
  seeded,
  solutionOf,
  TWO_LINES,
} from '../../testing';
import { textOf } from '../../text';
import { hanoiChapters } from '../levels';
import { isAllowed, RULES } from '../rules';

const storyOf = (puzzle) => remaindersOf(solutionOf(puzzle)).map((rest) => textOf(puzzle).reason(rest));

test('the reasons tell the story of three discs', () => {
  expect(storyOf(puzzleOf('hanoi=3'))).toEqual([
    'Disc 1 waits on C, so disc 2 can go to B. That will help disc 3 get to C.',
    'Disc 2 waits on B, so disc 3 can go to C. Disc 1 will wait on B too.',
    'Disc 1 moves to B, clearing C for disc 3.',
    'Disc 3 goes home to C, and will not move again. Next, disc 2 has to reach C.',
    'Disc 1 waits on A, so disc 2 can go to C.',
    'Disc 2 goes home to C, and will not move again. Next, disc 1 has to reach C.',
    'Disc 1 lands on C, and every disc is home!',
  ]);
});

test('a tall tower is told as smaller towers, and four pegs as two piles', () => {
  expect(storyOf(puzzleOf('hanoi=5')).slice(0, 2)).toEqual([
    'The plan: first stack discs 1 to 4 on B, so that disc 5 can go to C.',
    'Disc 2 waits on B, so disc 3 can go to C. In 5 more moves, C has a tower of 3.',
  ]);
  expect(storyOf(puzzleOf('hanoi=6 pegs=4'))[0]).toBe(
    'The plan: first park 3 discs on C and 2 on B, so that disc 6 can go to D.',
  );
});

test('a move of 64 discs is explained from a few hundred positions', () => {
  const puzzle = puzzleOf('hanoi=64');
  const rest = remainderOf(solutionOf(puzzle), 2n ** 62n - 1n);
  let read = 0;
  const counted = {
    length: rest.length,
    positionAfter: (steps) => (read++, rest.positionAfter(steps)),
    movesAfter: () => [],
  };
  expect(textOf(puzzle).reason(counted)).toBe(
    'Disc 63 waits on B, so disc 64 can go to C. Discs 1 to 62 will wait on B too.',
  );
  expect(read).toBeLessThan(300);
  expect(textOf(puzzle).nudge(rest)).toBe('Try to stack discs 1 to 63 on B, out of disc 64’s way.');
});

function factsOf(puzzle, solution) {
  const turns = remaindersOf(solution).map((rest) => {
    const before = rest.positionAfter(0n);
    const after = rest.positionAfter(1n);
    const disc = before.findIndex((peg, index) => peg !== after[index]) + 1;
    return { disc, from: before[disc - 1], to: after[disc - 1], before };
  });
  const [now, ...later] = turns;
  const strays = puzzle.goal.flatMap((peg, index) => (peg === now.before[index] ? [] : index + 1));
  const next = (disc) => later.find((turn) => turn.disc === disc);
  const served = later.find(({ disc, from, to }) => disc > now.disc && [from, to].includes(now.from));
  return { ...now, puzzle, turns, later, strays, next, served };
}

const moves = (f, disc, to) => f.disc === disc && f.to === to;
const makesWay = (f, disc, to, larger, target) =>
  moves(f, disc, to) &&
  f.served.disc === larger &&
  f.served.to === target &&
  f.served.before[disc - 1] === to;
const stacked = ({ before }, discs, peg) => before.slice(0, discs).every((each) => each === peg);
const waitToo = (f, discs, peg) => discs === f.disc - 1 && stacked(f.served, f.disc, peg);
const stacksFor = (f, _first, discs, peg, larger) =>
  larger === f.strays.at(-1) && stacked(f.next(larger), discs, peg);

const towersIn = (f, count, discs, peg) =>
  f.turns[count].disc === 1 && stacked(f.turns[count + 1] ?? { before: f.puzzle.goal }, discs, peg);
const firstMoveOf = (f, disc) => f.turns.find((turn) => turn.disc === disc);
const plansStack = (f, first, discs, peg, larger, target) =>
  stacksFor(f, first, discs, peg, larger) && firstMoveOf(f, larger).to === target;
function plansPiles(f, discs, peg, others, other, larger, target) {
  const { before, to } = firstMoveOf(f, larger);
  const countOn = (place) => before.slice(0, larger - 1).filter((each) => each === place).length;
  return (
    to === target && countOn(peg) === discs && countOn(other) === others && discs + others === larger - 1
  );
}

const CLAIMS = {
  'The plan: first stack discs # and # on @, so that disc # can go to @.': plansStack,
  'The plan: first stack discs # to # on @, so that disc # can go to @.': plansStack,
  'The plan: first park # disc on @ and # on @, so that disc # can go to @.': plansPiles,
  'The plan: first park # discs on @ and # on @, so that disc # can go to @.': plansPiles,
  'In # more moves, @ has a tower of #.': (f, count, peg, discs) => towersIn(f, count, discs, peg),
  'One more move makes a tower of # on @.': (f, discs, peg) => towersIn(f, 1, discs, peg),
  'That completes a tower of # on @.': (f, discs, peg) => towersIn(f, 0, discs, peg),
  'Disc #’s turn comes in # more moves.': (f, disc, count) => f.turns[count] === firstMoveOf(f, disc),
  'Disc # waits on @, so disc # can go to @.': (f, ...blanks) =>
    makesWay(f, ...blanks) && f.served.from === f.from,
  'Disc # moves to @, clearing @ for disc #.': (f, disc, to, peg, larger) =>
    makesWay(f, disc, to, larger, peg) && peg === f.from,
  'Disc # steps to @.': moves,
  'It will go on to @, to make way for disc #.': (f, peg, larger) =>
    f.served.disc === larger && f.served.before[f.disc - 1] === peg,
  'Disc # cannot go straight to @, so it stops on @ first.': (f, disc, next, to) =>
    moves(f, disc, to) && f.next(disc).to === next && !isAllowed(f.puzzle.rule, f.from, next),
  'Disc # goes via @ to @, out of disc #’s way.': (f, disc, to, next, larger) =>
    moves(f, disc, to) && f.served.disc === larger && f.served.before[disc - 1] === next,
  'Disc # stops on @ on its way to @.': (f, disc, to, next) => moves(f, disc, to) && f.next(disc).to === next,
  'That will save the other discs some moves.': (f) => isAllowed(f.puzzle.rule, f.from, f.next(f.disc).to),
  'Disc # goes home to @, and will not move again.': (f, disc, to) => moves(f, disc, to) && !f.next(disc),
  'Disc # lands on @, and every disc is home!': (f, disc, to) => moves(f, disc, to) && f.later.length === 0,
  'Next, disc # has to reach @.': (f, disc, peg) => f.next(disc) && f.puzzle.goal[disc - 1] === peg,
  'That will help disc # get to @.': (f, disc, peg) =>
    disc > f.served.disc && f.later.some((turn) => moves(turn, disc, peg)),
  'Disc # will wait on @ too.': waitToo,
  'Discs # and # will wait on @ too.': (f, _first, ...blanks) => waitToo(f, ...blanks),
  'Discs # to # will wait on @ too.': (f, _first, ...blanks) => waitToo(f, ...blanks),
  'Try to stack discs # and # on @, out of disc #’s way.': stacksFor,
  'Try to stack discs # to # on @, out of disc #’s way.': stacksFor,
  'Try to clear the way for disc # to go to @.': (f, disc, peg) => f.disc !== disc && f.next(disc).to === peg,
  'Look for the largest disc that is not home yet.': (f) => f.disc === f.strays.at(-1),
  'Only one disc is not home yet.': (f) => f.strays.length === 1,
};

const underAnyRule = fc.constantFrom(...RULES).chain((rule) => hanoiPuzzles(3, 4, rule));

test('every reason and nudge is true, fits two lines, and no reason repeats the one before', () => {
  const used = new Set();
  fc.assert(
    fc.property(fc.oneof(underAnyRule, hanoiPuzzles(4, 7)), (puzzle) => {
      let previous;
      for (const rest of remaindersOf(solutionOf(puzzle))) {
        const reason = textOf(puzzle).reason(rest);
        expect(
          falseSentences(`${reason} ${textOf(puzzle).nudge(rest)}`, CLAIMS, factsOf(puzzle, rest), used),
        ).toEqual([]);
        expect(reason.length).toBeLessThanOrEqual(TWO_LINES);
        expect(reason).not.toBe(previous);
        previous = reason;
      }
    }),
    seeded(300),
  );
  expect(Object.keys(CLAIMS).filter((claim) => !used.has(claim))).toEqual([]);
});

/** The disc that a move makes way for, or where its own disc is bound. */
const PURPOSE =
  /so (that )?disc \d can go|for disc \d|out of disc \d’s way|cannot go straight to|save the other discs|goes home|is home/;

test.each(hanoiChapters.flatMap(({ levels }) => levels))(
  'every reason of $notation names what its move is for, also after a wrong move',
  ({ notation }) => {
    const reasons = reasonsNearPath(puzzleOf(notation));
    expect(reasons.filter((reason) => !PURPOSE.test(reason))).toEqual([]);
  },
);
