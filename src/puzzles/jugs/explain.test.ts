import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { remainderOf } from '../../core/solution';
import { solve } from '../engines';
import { puzzleOf } from '../notation';
import { allMoves, jugPuzzles, seeded, solutionOf } from '../testing';
import { explainMove, explainPlan } from './explain';
import { sumOf } from './puzzle';

const WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const numberOf = (word) => (WORDS.includes(word) ? WORDS.indexOf(word) : Number(word));
const jugOf = (letter) => letter.charCodeAt(0) - 65;

test('the film’s solution is explained step by step', () => {
  const puzzle = puzzleOf('3 5 4');
  const solution = solutionOf(puzzle);
  expect([0n, 1n, 2n, 5n].map((step) => explainMove(puzzle, remainderOf(solution, step)))).toEqual([
    'Aim for 2 in B: A can take only 3 of B’s 5.',
    'This leaves 2 in B, which you will park in A.',
    'Aim for 4 in B: A can take only 1 of B’s 5.',
    'This leaves 4 in B: A can take only 1 of B’s 5.',
  ]);
  expect(explainPlan(puzzle, solution)).toBe('Two fills of 5, less two of 3, is 4.');
  expect(explainPlan(puzzle, remainderOf(solution, 4n))).toBe(
    '2 to start with, plus one fill of 5, less one of 3, is 4.',
  );
});

test('a solution that fills both jugs has no sum', () => {
  const puzzle = puzzleOf('jugs=3,5 goal=A3,B5 start=0,2');
  expect(explainPlan(puzzle, solutionOf(puzzle))).toBeUndefined();
});

test('with no honest reason, nothing is said', () => {
  const puzzle = puzzleOf('3 5 5');
  expect([explainMove(puzzle, solutionOf(puzzle)), explainPlan(puzzle, solutionOf(puzzle))]).toEqual([
    undefined,
    undefined,
  ]);
});

/** Each phrase that a reason may have, and what must hold of the solution for it to be true. */
const CLAIMS = [
  [/^This leaves (\d+) in (\w)/, ({ turns }, amount, jug) => turns[0].after[jugOf(jug)] === Number(amount)],
  [
    /(\d+) in (\w): (\w) can take only (\d+) of \2’s (\d+)/,
    ({ turns, puzzle }, left, jug, other, room, had) =>
      had - room === Number(left) &&
      turns.some(
        ({ move, before }) =>
          move === jug + other &&
          before[jugOf(jug)] === Number(had) &&
          puzzle.capacities[jugOf(other)] - before[jugOf(other)] === Number(room),
      ),
  ],
  [
    /(\d+) in (\w): (\w)’s (\d+) on top of \2’s (\d+)/,
    ({ turns }, total, jug, other, more, had) =>
      Number(had) + Number(more) === Number(total) &&
      turns.some(
        ({ move, before, after }) =>
          move === other + jug && before[jugOf(jug)] === Number(had) && after[jugOf(jug)] === Number(total),
      ),
  ],
  [
    /(\d+) in (\w), which you will park in (\w)/,
    ({ next }, amount, jug, other) =>
      next(jug).move === jug + other && next(jug).after[jugOf(other)] === Number(amount),
  ],
  [
    /in (\w), which you will add to the (\d+) in (\w)/,
    ({ next }, jug, there, other) =>
      next(jug).move === jug + other && next(jug).before[jugOf(other)] === Number(there),
  ],
  [
    /in (\w), from which you will pour off (\d+) into (\w)/,
    ({ next }, jug, amount, other) => next(jug).move === jug + other && next(jug).poured === Number(amount),
  ],
  [
    /in (\w), (?:so that \w will take just|to which you will add the) (\d+) from (\w)/,
    ({ next }, jug, amount, other) => next(jug).move === other + jug && next(jug).poured === Number(amount),
  ],
  [/in (\w), where it stays to the end/, ({ next }, jug) => next(jug) === undefined],
  [
    /^(\w) already has the (\d+) that the goal wants in (\w)/,
    ({ turns }, jug, amount, other) =>
      turns[0].before[jugOf(jug)] === Number(amount) && turns.at(-1).after[jugOf(other)] === Number(amount),
  ],
  [
    /^(.*) will make (\d+)/,
    ({ turns }, parts, total) =>
      sumOf(turns.at(-1).after) === Number(total) &&
      [...parts.matchAll(/(\d+) in (\w)/g)].every(
        ([, amount, jug]) => turns.at(-1).after[jugOf(jug)] === Number(amount),
      ),
  ],
];

test('every number in a reason is true of its solution', () => {
  const used = new Set();
  fc.assert(
    fc.property(jugPuzzles({ jugs: [2, 4], largest: 13 }), (puzzle) => {
      const answer = solve(puzzle);
      fc.pre(answer.status === 'solved');
      for (let step = 0n; step < answer.solution.length; step++) {
        const rest = remainderOf(answer.solution, step);
        const reason = explainMove(puzzle, rest);
        if (!reason) continue;
        const turns = allMoves(rest).map((move, index) => {
          const [before, after] = [index, index + 1].map((each) => rest.positionAfter(BigInt(each)));
          return { move, before, after, poured: before[jugOf(move[0])] - after[jugOf(move[0])] };
        });
        const next = (jug) => turns.slice(1).find(({ move }) => move.includes(jug));
        const made = CLAIMS.filter(([pattern]) => pattern.test(reason));
        for (const claim of made) used.add(claim);
        const isTrue =
          made.length > 0 &&
          made.every(([pattern, holds]) => holds({ puzzle, turns, next }, ...pattern.exec(reason).slice(1)));
        expect({ reason, isTrue }).toEqual({ reason, isTrue: true });
      }
    }),
    seeded(1200),
  );
  expect(used.size).toBe(CLAIMS.length);
});

test('the sum behind a two-jug solution adds up, and counts the solution’s own fills', () => {
  const PLAN = /^(?:(\d+) to start with, plus )?(\w+) fills? of (\d+)(?:, less (\w+) of (\d+),)? is (\d+)\.$/;
  fc.assert(
    fc.property(jugPuzzles({ jugs: [2, 2], largest: 40 }), (puzzle) => {
      const answer = solve(puzzle);
      const plan = answer.status === 'solved' && explainPlan(puzzle, answer.solution);
      fc.pre(Boolean(plan));
      const [held, fills, size, taken, otherSize, result] = PLAN.exec(plan.toLowerCase())
        .slice(1)
        .map((word) => numberOf(word ?? '0'));
      const moves = allMoves(answer.solution);
      const end = answer.solution.positionAfter(answer.solution.length);
      expect(held + fills * size - taken * otherSize).toBe(result);
      expect(held).toBe(sumOf(puzzle.start));
      expect(
        moves.filter((move) => move[0] === 'T').map((move) => puzzle.capacities[jugOf(move[1])]),
      ).toEqual(Array(fills).fill(size));
      expect([...end, sumOf(end)]).toContain(result);
    }),
    seeded(300),
  );
});

test('every measuring of an amount with two empty jugs has its sum', () => {
  for (let small = 2; small < 12; small++) {
    for (let goal = 1; goal < 13; goal++) {
      const puzzle = puzzleOf(`${small} 13 ${goal}`);
      expect(explainPlan(puzzle, solutionOf(puzzle)) ?? `a single fill is ${small}.`).toMatch(
        new RegExp(` is ${goal}\\.$`),
      );
    }
  }
});
