import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { estimateFor } from '../kinds';
import { fewestMoves, seeded, smallPuzzles } from '../kinds/testing';
import { textOf } from '../kinds/text';
import { puzzleOf } from '../notation/notation';
import { exploreGraph } from './graph';
import { playMoves } from './history';
import { LARGEST_FRONTIER, METHODS, MOST_STEPS, record, triesAt, wayTraced } from './trace';

function traceOf(method, puzzle) {
  const recording = record(method, puzzle, estimateFor(puzzle));
  let next = recording.next();
  while (!next.done) next = recording.next();
  return next.value;
}

/** A line for each position taken: what it led to, with a minus for seen and a plus for shorter, and the frontier then. */
function table(method, notation) {
  const puzzle = puzzleOf(notation);
  const name = ({ position }) => textOf(puzzle).shortPosition(position).replace(/\W/g, '');
  const marks = { new: '', seen: '-', shorter: '+' };
  return traceOf(method, puzzle).steps.flatMap((step) => {
    if (step.is === 'begin') return step.limit === undefined ? [] : `limit ${step.limit}`;
    if (step.is === 'take') return puzzle.isSolved(step.node.position) ? `${name(step.node)} goal` : [];
    if (step.is !== 'expand') return `${name(step.node)} ${step.is}`;
    const tries = triesAt(puzzle, step).map(({ child, result }) => marks[result] + name(child));
    return `${name(step.node)}: ${tries.join(' ')} | ${step.frontier.map(name).join(' ')}`;
  });
}

// Worked out apart from the code. Jugs try fill A, empty A, fill B, empty B, A into B, B into A. Discs try AB, AC, BA, BC, CA, CB.
describe('the trace', () => {
  test('of breadth-first search', () => {
    expect(table('breadth', 'jugs=2,3 goal=1')).toEqual([
      '00: 20 03 | 20 03',
      '20: -00 23 02 | 03 23 02',
      '03: -23 -00 21 | 23 02 21',
      '23: -03 -20 | 02 21',
      '02: 22 -03 -00 -20 | 21 22',
      '21 goal',
      '03 trace',
      '00 trace',
    ]);
  });

  test('of depth-first search', () => {
    expect(table('depth', 'jugs=2,3 goal=1')).toEqual([
      '00: 20 03 | 20 03',
      '20: -00 23 02 | 23 02 03',
      '23: -03 -20 | 02 03',
      '02: 22 -03 -00 -20 | 22 03',
      '22: -02 -23 -20 13 | 13 03',
      '13 goal',
      '22 trace',
      '02 trace',
      '20 trace',
      '00 trace',
    ]);
  });

  test('of iterative deepening', () => {
    expect(table('deepening', 'jugs=2,3 goal=1')).toEqual([
      'limit 0',
      '00 leave',
      'limit 1',
      '00: 20 03 | 20 03',
      '20 leave',
      '03 leave',
      'limit 2',
      '00: 20 03 | 20 03',
      '20: -00 23 02 | 23 02 03',
      '23 leave',
      '02 leave',
      '03: -23 -00 21 | 21',
      '21 goal',
      '03 trace',
      '00 trace',
    ]);
  });

  test('of A*', () => {
    // As g + h: BA is 1 + 2 and CA is 1 + 3; then BC is 2 + 1; then AC is 3 + 1 and CC is 3 + 0.
    expect(table('astar', 'hanoi=2')).toEqual([
      'AA: BA CA | BA CA',
      'BA: BC -AA -CA | BC CA',
      'BC: AC CC -BA | CC AC CA',
      'CC goal',
      'BC trace',
      'BA trace',
      'AA trace',
    ]);
  });

  test('adds a position again when it finds a shorter way there', () => {
    expect(table('deepening', 'hanoi=3').filter((line) => line.includes('+'))).not.toEqual([]);
  });

  test('counts the positions expanded and the largest frontier', () => {
    const counts = METHODS.map((method) => traceOf(method, puzzleOf('jugs=2,3 goal=1'))).map(
      ({ way, expanded, largestFrontier }) => [way.length - 1, expanded, largestFrontier],
    );
    expect(counts).toEqual([
      [2, 5, 3],
      [4, 5, 3],
      [2, 4, 3],
      [2, 3, 3],
    ]);
  });

  test('lights more of the way at each step back from the goal', () => {
    const trace = traceOf('breadth', puzzleOf('jugs=2,3 goal=1'));
    expect(trace.steps.slice(-4).map((step) => wayTraced(trace, step).length)).toEqual([0, 1, 2, 3]);
  });

  test('stops at its limits', () => {
    const long = traceOf('breadth', puzzleOf('hanoi=10'));
    expect([long.ending, long.steps.length - 1]).toEqual(['too-long', MOST_STEPS]);
    const wide = traceOf('breadth', puzzleOf('jugs=11,23,37,41,59,67,79,97 goal=A1,B2,C3'));
    expect(wide.ending).toBe('too-wide');
    expect(wide.largestFrontier).toBeLessThan(LARGEST_FRONTIER + 72);
  });
});

test('all but depth-first search find par, and all four agree on whether there is a way', () => {
  fc.assert(
    fc.property(smallPuzzles, (puzzle) => {
      const par = fewestMoves(puzzle);
      for (const method of METHODS) {
        const { ending, way } = traceOf(method, puzzle);
        // Only iterative deepening repeats enough work to run out of steps on puzzles so small.
        if (method === 'deepening' && ending === 'too-long') continue;
        expect(ending).toBe(par === undefined ? 'exhausted' : 'found');
        if (par === undefined) continue;
        const played = playMoves(
          puzzle,
          way.flatMap(({ move }) => move ?? []),
        );
        expect(puzzle.isSolved(played.value.at(-1).position)).toBe(true);
        expect(method === 'depth' ? Math.min(par, way.length - 1) : way.length - 1).toBe(par);
      }
    }),
    seeded(120),
  );
});

test('the estimate is never more than the moves left', () => {
  fc.assert(
    fc.property(smallPuzzles, (puzzle) => {
      const estimate = estimateFor(puzzle);
      expect(
        exploreGraph(puzzle).filter(({ position, toGoal = Infinity }) => estimate(position) > toGoal),
      ).toEqual([]);
    }),
    seeded(200),
  );
});

test('a tall tower’s name counts its long runs', () => {
  const puzzle = puzzleOf('hanoi=14 start=BCAAAAAACCCCCC');
  expect(textOf(puzzle).shortPosition(puzzle.start)).toBe('BC A×6 C×6');
});
