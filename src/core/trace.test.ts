import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { measureOf } from '../kinds';
import { fewestMoves, jugPuzzles, leastWater, seeded, smallPuzzles, traceOf } from '../kinds/testing';
import { textOf } from '../kinds/text';
import { puzzleOf } from '../notation/notation';
import { exploreGraph } from './graph';
import { playMoves } from './history';
import { METHODS } from './searchMethods';
import { frontierAt, LARGEST_FRONTIER, MOST_STEPS, triesAt, wayTraced } from './trace';

/** A line for each position taken: what it led to, with a minus for seen and a plus for better, and the frontier then. */
function table(method, notation, cost?) {
  const puzzle = puzzleOf(notation);
  const name = ({ position }) => textOf(puzzle).shortPosition(position).replace(/\W/g, '');
  const marks = { new: '', seen: '-', better: '+' };
  const trace = traceOf(method, puzzle, cost);
  return trace.steps.flatMap((step) => {
    if (step.is === 'begin') return step.limit === undefined ? [] : `limit ${step.limit}`;
    if (step.is === 'take') return puzzle.isSolved(step.node.position) ? `${name(step.node)} goal` : [];
    if (step.is !== 'expand') return `${name(step.node)} ${step.is}`;
    const tries = triesAt(trace, step).map(({ child, result }) => marks[result] + name(child));
    return `${name(step.node)}: ${tries.join(' ')} | ${frontierAt(trace, step).map(name).join(' ')}`;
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

  test('of uniform-cost search, by water', () => {
    // As g: 20 is 2 and 03 is 3; then 02 is 4 and 23 is 5; then 21 is 5; then 22 is 6.
    expect(table('uniform', 'jugs=2,3 goal=1', 'poured')).toEqual([
      '00: 20 03 | 20 03',
      '20: -00 23 02 | 03 02 23',
      '03: -23 -00 21 | 02 23 21',
      '02: 22 -03 -00 -20 | 23 21 22',
      '23: -03 -20 | 21 22',
      '21 goal',
      '03 trace',
      '00 trace',
    ]);
  });

  test('of greedy search, by water', () => {
    // As h: 10 is 3 and 05 is 1; then 15 is 1 and 14 is 0.
    expect(table('greedy', 'jugs=1,5 goal=4', 'poured')).toEqual([
      '00: 10 05 | 05 10',
      '05: 15 -00 14 | 14 15 10',
      '14 goal',
      '05 trace',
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
      [2, 5, 3],
      [2, 3, 3],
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

test('all but depth-first and greedy search find par, and all six agree on whether there is a way', () => {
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
        const mayWander = method === 'depth' || method === 'greedy';
        expect(mayWander ? Math.min(par, way.length - 1) : way.length - 1).toBe(par);
      }
    }),
    seeded(120),
  );
});

test('the estimate is never more than the moves left', () => {
  fc.assert(
    fc.property(smallPuzzles, (puzzle) => {
      const estimate = measureOf(puzzle, 'moves').estimate;
      expect(
        exploreGraph(puzzle).filter(({ position, toGoal = Infinity }) => estimate(position) > toGoal),
      ).toEqual([]);
    }),
    seeded(200),
  );
});

test('by water, uniform-cost search and A* cost what Dijkstra’s algorithm does, and no search costs less', () => {
  fc.assert(
    fc.property(jugPuzzles({ jugs: [1, 3], largest: 7 }), (puzzle) => {
      const least = leastWater(puzzle).find(({ position }) => puzzle.isSolved(position))?.poured;
      const costOf = (method) => traceOf(method, puzzle, 'poured').way.at(-1)?.cost;
      expect([costOf('uniform'), costOf('astar')]).toEqual([least, least]);
      expect(['breadth', 'depth', 'greedy'].filter((method) => costOf(method) < least)).toEqual([]);
    }),
    seeded(120),
  );
});

test('the estimate of water is 0 at a goal and falls by no more than a move costs, so it is never too high', () => {
  fc.assert(
    fc.property(jugPuzzles({ jugs: [1, 3] }), (puzzle) => {
      const { estimate, ofMove } = measureOf(puzzle, 'poured');
      const nodes = exploreGraph(puzzle);
      const tooHigh = nodes.filter(({ position, next }) =>
        puzzle.isSolved(position)
          ? estimate(position) > 0
          : next
              .map((index) => nodes[index].position)
              .some((after) => estimate(position) > ofMove(position, after) + estimate(after)),
      );
      expect(tooHigh).toEqual([]);
    }),
    seeded(150),
  );
});

test('the frontier shown is the search’s own: its first is taken next, and its largest is as counted', () => {
  fc.assert(
    fc.property(
      jugPuzzles({ jugs: [2, 3], largest: 5 }),
      fc.constantFrom(...METHODS),
      fc.constantFrom('moves', 'poured'),
      (puzzle, method, cost) => {
        const trace = traceOf(method, puzzle, cost);
        const frontiers = trace.steps.map((step) => frontierAt(trace, step));
        const strays = trace.steps.filter(
          ({ is, node }, index) => is === 'take' && frontiers[index - 1][0] !== node,
        );
        expect(strays).toHaveLength(0);
        expect(Math.max(...frontiers.map(({ length }) => length))).toBe(trace.largestFrontier);
      },
    ),
    seeded(120),
  );
});

test.each(['hanoi=3', 'hanoi=4', 'hanoi=5'])(
  'on %s, A* expands fewer positions than any blind search',
  (notation) => {
    const [astar, ...blind] = ['astar', 'breadth', 'depth', 'deepening'].map(
      (method) => traceOf(method, puzzleOf(notation)).expanded,
    );
    expect(astar).toBeLessThan(Math.min(...blind));
  },
);

test('a tall tower’s name counts its long runs', () => {
  const puzzle = puzzleOf('hanoi=14 start=BCAAAAAACCCCCC');
  expect(textOf(puzzle).shortPosition(puzzle.start)).toBe('BC A×6 C×6');
});
