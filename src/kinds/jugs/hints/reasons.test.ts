import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rewound } from '../../../core/longSolution';
import { placeOf } from '../../../core/puzzle';
import { remainderOf } from '../../../core/solution';
import { puzzleOf } from '../../../notation/notation';
import { solve } from '../../engines';
import {
  allMoves,
  falseSentences,
  jugPuzzles,
  keyOf,
  plainSearch,
  reasonsNearPath,
  sentencesOf,
  remaindersOf,
  seeded,
  solutionOf,
  TWO_LINES,
} from '../../testing';
import { textOf } from '../../text';
import { jugChapters } from '../levels';
import { JugPuzzle, sumOf } from '../rules';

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
  ['jugs=4,7 goal=1 start=0,7', 'Take a full 4 in A. Once B is empty, the 4 will go there.'],
])('in %s, the reason owns that the other jug is in the way', (notation, reason) => {
  expect(storyOf(notation)[0]).toBe(reason);
});

test('a pour whose size is nowhere on the board yet is worded as later, with its jug', () => {
  expect(storyOf('jugs=24,13,11,5 goal=C3 start=24,0,0,0 tap=no').join(' ')).toMatch(
    /Later B will take 8 from 11/,
  );
});

test('on the last level, each move is tied to the one of the three amounts that it serves', () => {
  expect(storyOf('jugs=8,11,15,19 goal=A5,B5,C5')).toEqual([
    'The plan: make 5 in B, then 5 in C, then 5 in A. This move is for 5 in C.',
    'Later B will take 3 from this 19, leaving 16. It is a step towards 5 in A.',
    'C will have 7, and adding 3 will make 10. It is a step towards 5 in C.',
    'B will have room for just 3, to turn 19 into 16. It is a step towards 5 in A.',
    'D will have room for just 3, to turn 8 into 5. The goal wants that 5 in A.',
    'This 3 and the 7 in C will make 10. It is a step towards 5 in C.',
    'C will have 10, and pouring off 8 will leave 2. It is a step towards 5 in C.',
    'B will have room for just 3, to turn 8 into 5. The goal wants that 5 in B.',
    'C will have 2, and adding 11 will make 13. It is a step towards 5 in C.',
    'B takes just 3, which leaves 5 in A. That 5 will end up in B, for the goal.',
    'C will have 13, and pouring off 8 will leave 5. The goal wants that 5 in C.',
    'That makes 5 in B, one part of the goal. The next move makes 5 in C.',
    'That makes 5 in C, one part of the goal. The next move makes 5 in A.',
    'D takes just 3, which leaves 5 in A. That completes the goal!',
  ]);
});

test('an amount that is parked, or tipped out, is told as such', () => {
  expect(storyOf('jugs=4,9,11 goal=A2,B1 start=2,0,0')[1]).toBe(
    'Put the 2 out of the way in C. A will then take 4 from B, leaving 5.',
  );
  expect(storyOf('jugs=9,5,3 goal=A4,B4 start=9,0,0 tap=no drain=yes')[2]).toBe(
    'Tip out the spare 1 in A. That leaves just the 8 that the goal needs.',
  );
});

test('rounds are named as they begin, and counted down', () => {
  expect(storyOf('9 10 5').filter((_, step) => step % 4 === 0)).toEqual([
    'The plan: make 8, then 7, then 6, then 5 in A. This move is for 8 in A.',
    'Start a round of 4 moves: each round leaves 1 less in A. 3 rounds to go.',
    'The same round again: each one leaves 1 less in A. Two rounds to go.',
    'The same round one last time: it will leave 5 in A.',
  ]);
});

test('the challenge is told move by move, wherever the player has strayed', () => {
  const puzzle = puzzleOf('3 5 4');
  const reasons = plainSearch(puzzle).flatMap(({ position }) =>
    remaindersOf(solutionOf(puzzle, position)).map((rest) => textOf(puzzle).reason(rest)),
  );
  expect(reasons.join(' ')).not.toMatch(/plan|method|round|move\b|more moves/);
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

test('the rounds of a million moves are counted from a few of them', () => {
  const puzzle = puzzleOf('jugs=499999,500000 goal=250000');
  const rest = remainderOf(solutionOf(puzzle), 100_000n);
  let read = 0;
  const counted = {
    length: rest.length,
    positionAfter: (steps) => (read++, rest.positionAfter(steps)),
    movesAfter: (skipped, count) => ((read += count), rest.movesAfter(skipped, count)),
  };
  expect(textOf(puzzle).reason(counted)).toBe(
    `Start a round of 4 moves: each round leaves 1 less in A. ${(rest.length / 4n).toLocaleString('en')} rounds to go.`,
  );
  expect(read).toBeLessThan(250);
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
  const movesFrom = (back, count) => rewound(solution, back).movesAfter(0n, count).join();
  return { ...now, puzzle, movesFrom, turns, later, pours, end, next, isFull };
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
const drains = ({ before, after }, amount) => sumOf(before) - sumOf(after) === amount;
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
    f.after.includes(amount) &&
    f.later.some((turn) => drains(turn, amount) && sumOf(turn.after) === total) &&
    sumOf(f.end) === total,
  'That leaves just the # that the goal needs.': (f, total) =>
    sumOf(f.after) === total && sumOf(f.end) === total,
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

const makes = (turn, amount, jug) => turn?.after[jug] === amount && turn.before[jug] !== amount;
const makesIn = (f, amount, jug, moves) => makes(f.turns[moves], amount, jug);
const holds = (f, amount) => [f.after[f.from], f.after[f.to]].includes(amount);
const isWon = (f, amount, jug) => f.end[jug] === amount && f.puzzle.winningJugs(f.end).includes(jug);
const comesLater = (f, amount, jug) =>
  f.turns.some((turn) => makes(turn, amount, jug)) || isWon(f, amount, jug);

/** Sentences on a move's use and on where that leads, which a long solution has in place of what the move does. */
const USES = {
  '@ will have #, and pouring off # will leave #.': (f, jug, amount, off, left) =>
    f.after[jug] === amount && LATER['Pouring off # will leave #.'](f, off, left),
  '@ will have #, and adding # will make #.': (f, jug, amount, added, made) =>
    f.after[jug] === amount && adds(f, added, made),
  'This # and the # in @ will make #.': (f, amount, added, jug, made) =>
    amount + added === made && f.after[jug] === added && adds(f, added, made),
  'Later @ will take # from this #, leaving #.': (f, jug, off, had, left) =>
    holds(f, had) && LATER['Later @ will take # from #, leaving #.'](f, jug, off, had, left),
  '@ will have room for just #, to turn # into #.': (f, jug, room, had, left) =>
    had - room === left &&
    LATER['@ will then have room for just #.'](f, jug, room) &&
    leaves(f.next(jug), room, left),
  'Once in @, this # will leave room for just #.': (f, jug, amount, room) =>
    holds(f, amount) && LATER['Once in @, it will leave room for just #.'](f, jug, room),
  'That frees @ to take # from @, leaving #.': LATER['@ will then take # from @, leaving #.'],
  'That frees @ to take # from # later, leaving #.': (f, jug, off, had, left) =>
    had - off === left && takesNext(f, jug, off) && leaves(f.next(jug), off, left),
  'It is a step towards # in @.': comesLater,
  'This move is for # in @.': comesLater,
  'The goal wants that # in @.': isWon,
  'The goal wants that #.': (f, amount) => f.end.some((_, jug) => isWon(f, amount, jug)),
  'That # is part of the total.': (f, amount) => f.puzzle.goal.type === 'total' && f.end.includes(amount),
  'That # has to be tipped out.': (f, amount) => f.later.some((turn) => drains(turn, amount)),
};

const SIZES = [2, 3, 4, 5, 6, 7, 8];
const upTo = (count) => [...Array(count).keys()];

/** After the turn at `index`, the same `size` moves come `rounds` times, and each time add `gain` to a jug. */
function repeats(f, index, size, rounds, jug, gain) {
  const held = (f.turns[index]?.after ?? f.before)[jug];
  const turns = f.turns.slice(index + 1);
  return (
    turns.length >= rounds * size &&
    upTo(rounds * size).every((at) =>
      ['from', 'to'].every((end) => turns[at][end] === turns[at % size][end]),
    ) &&
    upTo(rounds).every((round) => turns[(round + 1) * size - 1].after[jug] === held + (round + 1) * gain)
  );
}

/** The two sentences on a new round are about the same one, so the first leaves its findings for the second. */
function startsRound(f, sizes, jug, gain) {
  f.round = { size: sizes.find((size) => repeats(f, -1, size, 2, jug, gain)), jug, gain };
  return f.round.size !== undefined;
}
const sizesJustPlayed = (f) => SIZES.filter((size) => f.movesFrom(size, size) === f.movesFrom(0, size));
const roundsToGo = (f, rounds) => repeats(f, -1, f.round.size, rounds, f.round.jug, f.round.gain);
const roundsMake = (f, index, rounds, jug, last) =>
  SIZES.some((size) => repeats(f, index, size, rounds, jug, (last - f.turns[index].after[jug]) / rounds));
const moreRoundsMake = (f, rounds, last) => [f.from, f.to].some((jug) => roundsMake(f, 0, rounds, jug, last));

/** One claim for each way of listing two to five amounts, where a jug is named after the last of its own. */
const OVERVIEWS = Object.fromEntries(
  [1, 2, 3, 4].flatMap((earlier) =>
    upTo(2 ** earlier).map((bits) => {
      const isNamed = [...upTo(earlier).map((step) => (bits >> step) & 1), 1];
      const claim = (f, ...blanks) => {
        let jug = undefined;
        let index = f.turns.length;
        return isNamed.toReversed().every((named) => {
          if (named) jug = blanks.pop();
          const amount = blanks.pop();
          index = f.turns.slice(0, index).findLastIndex((turn) => makes(turn, amount, jug));
          return index >= 0;
        });
      };
      return [`The plan: make ${isNamed.map((named) => (named ? '# in @' : '#')).join(', then ')}.`, claim];
    }),
  ),
);

/** Sentences about the plan of a long solution. */
const PLAN = {
  // The last two moves may set the other jug as the goal wants it.
  'The method: pour @ into @, fill @ when it is empty, and empty @ when it is full.': (f, filled, emptied) =>
    f.turns.slice(0, -2).every(({ isPour, from, to, poured }) => {
      if (isPour) return from === filled;
      return (to === filled || from === emptied) && poured === f.puzzle.capacities[to === filled ? to : from];
    }),
  'Now for # in @, in # more moves.': makesIn,
  'The next move makes # in @.': (f, amount, jug) => makesIn(f, amount, jug, 1),
  'That makes # in @, one part of the goal.': (f, amount, jug) =>
    makesIn(f, amount, jug, 0) && !f.next(jug) && f.puzzle.winningJugs(f.end).includes(jug),
  'Start a round of # moves: each round leaves # more in @.': (f, size, gain, jug) =>
    startsRound(f, [size], jug, gain),
  'Start a round of # moves: each round leaves # less in @.': (f, size, loss, jug) =>
    startsRound(f, [size], jug, -loss),
  'The same round again: each one leaves # more in @.': (f, gain, jug) =>
    startsRound(f, sizesJustPlayed(f), jug, gain),
  'The same round again: each one leaves # less in @.': (f, loss, jug) =>
    startsRound(f, sizesJustPlayed(f), jug, -loss),
  'The same round one last time: it will leave # in @.': (f, amount, jug) =>
    sizesJustPlayed(f).some((size) => makesIn(f, amount, jug, size - 1)),
  '# rounds to go.': roundsToGo,
  'Two rounds to go.': (f) => roundsToGo(f, 2),
  'This round makes # in @, on the way to #.': (f, amount, jug, last) =>
    makesIn(f, amount, jug, 2) &&
    f.turns.some((_, rounds) => rounds > 0 && roundsMake(f, 2, rounds, jug, last)),
  'Another # rounds make #.': moreRoundsMake,
  'One more round makes #.': (f, last) => moreRoundsMake(f, 1, last),
};

const emptiesAJug = (f) => f.turns.some(({ after, from }) => after[from] === 0);

const NUDGES = {
  'Try to get # into @.': (f, amount, jug) =>
    f.turns.some(({ before, after }) => before[jug] !== amount && after[jug] === amount),
  'Look for water that you do not need.': emptiesAJug,
  'Look for an amount that you do not need.': emptiesAJug,
  'One of the jugs has to end up full.': (f) =>
    f.end.some((amount, jug) => amount === f.puzzle.capacities[jug]),
};

/** Two jugs with a tap, or with a cask in its place, which take many moves. */
const longPuzzles = fc
  .tuple(fc.integer({ min: 2, max: 40 }), fc.integer({ min: 2, max: 40 }), fc.nat(39), fc.boolean())
  .map(([a, b, pick, hasTap]) => {
    const goal = { type: 'any', amount: 1 + (pick % Math.max(a, b)) };
    return hasTap ? new JugPuzzle([a, b], goal) : new JugPuzzle([a + b, a, b], goal, [a + b, 0, 0], false);
  });

const solvableLevels = jugChapters
  .flatMap(({ levels }) => levels)
  .filter(({ notation }) => solve(puzzleOf(notation)).status === 'solved');

test('every reason and nudge is true, fits two lines, and no reason repeats the one before', () => {
  const claims = { ...NOW, ...LATER, ...USES, ...PLAN, ...NUDGES };
  const allClaims = { ...claims, ...OVERVIEWS };
  const used = new Set();
  const isTrue = (puzzle) => {
    const answer = solve(puzzle);
    fc.pre(answer.status === 'solved');
    let previous;
    for (const rest of remaindersOf(answer.solution)) {
      const reason = textOf(puzzle).reason(rest);
      const text = `${reason} ${textOf(puzzle).nudge(rest)}`;
      expect(falseSentences(text, allClaims, factsOf(puzzle, rest), used)).toEqual([]);
      expect(reason.length).toBeLessThanOrEqual(TWO_LINES);
      expect(reason).not.toBe(previous);
      previous = reason;
    }
  };
  fc.assert(fc.property(jugPuzzles({ jugs: [1, 4], largest: 13 }), isTrue), seeded(3000));
  fc.assert(fc.property(longPuzzles, isTrue), seeded(60));
  for (const { notation } of solvableLevels) isTrue(puzzleOf(notation));
  expect(Object.keys(claims).filter((claim) => !used.has(claim))).toEqual([]);
});

test('a player who joins a long solution midway is told the truth too', () => {
  const claims = { ...NOW, ...LATER, ...USES, ...PLAN, ...OVERVIEWS };
  fc.assert(
    fc.property(longPuzzles, fc.nat(), (puzzle, pick) => {
      const reachable = plainSearch(puzzle);
      const answer = solve(puzzle, reachable[pick % reachable.length].position);
      fc.pre(answer.status === 'solved');
      for (const rest of remaindersOf(answer.solution).slice(0, 4))
        expect(falseSentences(textOf(puzzle).reason(rest), claims, factsOf(puzzle, rest), new Set())).toEqual(
          [],
        );
    }),
    seeded(200),
  );
});

/** They name an amount to come, and not what this move does for it. */
const ONLY_AHEAD = ['Now for # in @, in # more moves.', 'The next move makes # in @.'];
const WINS = [
  'That is the goal!',
  'That completes the goal!',
  'Now there is # in all, and that is the goal!',
];
const PURPOSES = [...Object.keys({ ...LATER, ...USES, ...PLAN }), ...WINS].filter(
  (key) => !ONLY_AHEAD.includes(key),
);
const namesPurpose = (reason) => sentencesOf(reason).some((sentence) => PURPOSES.includes(keyOf(sentence)));

test.each(solvableLevels)(
  'every reason of $notation names what its move is for, also after a wrong move',
  ({ notation }) => {
    expect(reasonsNearPath(puzzleOf(notation)).filter((reason) => !namesPurpose(reason))).toEqual([]);
  },
);
