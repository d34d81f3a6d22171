import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exploreGraph } from '../../../../core/graph';
import { leadsTo } from '../../../../core/puzzle';
import { choices, fewestMoves, jugPuzzles, seeded, wander } from '../../../testing';
import { gcd } from '../../obstacles';
import { JugPuzzle } from '../../rules';
import { cushionsAt } from './cushions';
import { ideaOf } from './idea';
import { blockSize, positionOf, stacksAlong } from './stacks';
import { billiardsOf, quickest, triangleOf } from './tables';
import { amountsAt, withSize } from './variations';

const any = (amount) => ({ type: 'any', amount });
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const size = fc.integer({ min: 1, max: 20 });
const twoJugs = jugPuzzles({ jugs: [2, 2], largest: 12 });

function expectMovesOf(puzzle, { positions, moves }) {
  expect(positions[0]).toEqual(puzzle.start);
  expect(moves).toHaveLength(positions.length - 1);
  for (const [step, move] of moves.entries())
    expect(leadsTo(puzzle, positions[step], move, positions[step + 1])).toBe(true);
}

test('the film’s two rounds take 8 and 6 moves, and need no short cut', () => {
  const { ways } = billiardsOf(new JugPuzzle([3, 5], any(4)));
  expect(ways.map(({ goalStep }) => goalStep)).toEqual([8, 6]);
  expect(ways[1].moves.slice(0, 6).join(' ')).toBe('TB BA AX BA TB BA');
});

test('every bounce is a move, and the way that is shown first takes par', () => {
  fc.assert(
    fc.property(twoJugs, (puzzle) => {
      const { ways } = billiardsOf(puzzle);
      for (const way of ways) expectMovesOf(puzzle, way);
      expect(ways[quickest(ways)].goalStep).toBe(fewestMoves(puzzle));
    }),
    seeded(300),
  );
});

test('from empty jugs the ball visits every amount that can be made, either way round', () => {
  fc.assert(
    fc.property(size, size, size, (first, second, goal) => {
      const { puzzle, ways, possible } = billiardsOf(new JugPuzzle([first, second], any(goal)));
      for (const way of ways.slice(0, 2)) expect(amountsAt(puzzle, way.positions)).toEqual(possible);
      expect(possible.size).toBe(Math.max(first, second) / gcd(first, second) + 1);
    }),
    seeded(100),
  );
});

test('every roll ends on the cushion that lights up', () => {
  fc.assert(
    fc.property(twoJugs, (puzzle) => {
      const table = billiardsOf(puzzle);
      for (const way of table.ways)
        for (const [step, position] of [...way.positions.entries()].slice(1)) {
          const [{ from, to }, ...others] = cushionsAt(table, way, step).filter(({ isHit }) => isHit);
          const ball = table.layout.place(position);
          expect(others).toEqual([]);
          expect(gap(from, ball) + gap(ball, to)).toBeCloseTo(gap(from, to));
        }
    }),
    seeded(40),
  );
});

test('a goal that is out of reach is still marked on the table', () => {
  const wanted = [2, 5].map((amount, jug) => ({ jug, amount }));
  const { puzzle, nodes } = billiardsOf(new JugPuzzle([4, 7], { type: 'named', wanted }));
  expect(nodes.map(({ position }) => position).filter((each) => puzzle.isSolved(each))).toEqual([[2, 5]]);
});

test('of a goal that a divisor rules out, only the places on a cushion are marked', () => {
  const { puzzle, nodes } = billiardsOf(new JugPuzzle([4, 6], any(3)));
  const goals = nodes.map(({ position }) => position).filter((each) => puzzle.isSolved(each));
  expect(goals.join(' ')).toBe('3,0 0,3 4,3 3,6');
});

test('in the triangle every roll is a move, and the ball takes par', () => {
  fc.assert(
    fc.property(jugPuzzles({ jugs: [3, 3] }), ({ capacities, goal, start }) => {
      const puzzle = new JugPuzzle(capacities, goal, start.with(0, capacities[0]), false);
      const { ways } = triangleOf(puzzle);
      expect(ways).toHaveLength(1);
      expectMovesOf(puzzle, ways[0]);
      expect(ways[0].goalStep).toBe(fewestMoves(puzzle));
    }),
    seeded(200),
  );
});

test('the blocks add up to the water after any moves, and none is in two places', () => {
  fc.assert(
    fc.property(
      jugPuzzles({ jugs: [1, 3] }),
      fc.integer({ min: 1, max: 4 }),
      choices,
      (small, factor, picks) => {
        const scaled = (amounts) => amounts.map((amount) => amount * factor);
        const puzzle = new JugPuzzle(
          scaled(small.capacities),
          any(99),
          scaled(small.start),
          small.hasTap,
          small.hasDrain,
        );
        const history = wander(puzzle, picks);
        const stacks = stacksAlong(
          puzzle,
          history.slice(1).map(({ move }) => move),
        );
        expect(blockSize(puzzle) % factor).toBe(0);
        expect(positionOf(puzzle, stacks)).toEqual(history.at(-1).position);
        expect(new Set(stacks.jugs.flat()).size).toBe(stacks.jugs.flat().length);
      },
    ),
    seeded(200),
  );
});

test('a cask that is resized stays full', () => {
  const puzzle = withSize(new JugPuzzle([8, 6, 2], any(3), [8, 0, 0], false), 0, 9);
  expect(exploreGraph(puzzle)[0].position).toEqual([9, 0, 0]);
});

test.each([
  ['billiards', new JugPuzzle([3, 5], any(4))],
  ['billiards', new JugPuzzle([3, 5], any(8))],
  ['blocks', new JugPuzzle([14, 21, 35], any(20))],
  ['blocks', new JugPuzzle([8, 6, 2], any(3), [8, 0, 0], false)],
  ['triangle', new JugPuzzle([8, 5, 3], any(4), [8, 0, 0], false)],
  ['blocks', new JugPuzzle([6, 10, 15], any(7))],
  ['billiards', new JugPuzzle([3, 5], any(2), [0, 5], false, true)],
])('the picture is %s', (idea, puzzle) => {
  expect(ideaOf(puzzle)).toBe(idea);
});
