import { expect, test } from 'vitest';
import { traceOf } from '../../../kinds/testing';
import { puzzleOf } from '../../../notation/notation';
import { EXAMPLES } from './examples';

/** The two searches that an example compares, which must both have found a way. */
function run(method) {
  const { notation, cost, rival, point } = EXAMPLES.find((each) => each.method === method);
  const traces = [method, rival].map((each) => traceOf(each, puzzleOf(notation), cost));
  expect(traces.map(({ ending }) => ending)).toEqual(['found', 'found']);
  const [own, other] = traces.map((trace) => ({
    ...trace,
    moves: trace.way.length - 1,
    cost: trace.way.at(-1).cost,
  }));
  return { own, other, sentence: point(...traces) };
}

test('each example is written as the game writes it, so that the lesson knows it again', () => {
  for (const { notation } of EXAMPLES) expect(puzzleOf(notation).notation).toBe(notation);
});

test('depth-first search finds a long way, and never turns back from its first move', () => {
  const { own, other, sentence } = run('depth');
  expect(own.moves).toBeGreaterThan(10 * other.moves);
  expect(own.steps.at(-1).round.visited.filter(({ depth }) => depth === 1)).toEqual([own.way[1]]);
  expect(sentence).toContain('takes 30 moves where 2 are enough');
});

test('greedy search is fooled', () => {
  const { own, other, sentence } = run('greedy');
  expect(own.cost).toBeGreaterThan(2 * other.cost);
  expect(sentence).toMatch(/costs 113\..* for 47\./);
});

test('A* expands far fewer positions than breadth-first search, for as short a way', () => {
  const { own, other, sentence } = run('astar');
  expect(own.expanded).toBeLessThan(other.expanded / 10);
  expect(own.moves).toBe(other.moves);
  expect(sentence).toMatch(/expands 22 where .* 255,/);
});

test('the fewest moves is not the least water', () => {
  const { own, other, sentence } = run('uniform');
  expect(own.moves).toBeGreaterThan(other.moves);
  expect(own.cost).toBeLessThan(other.cost);
  expect(sentence).toMatch(/2 moves that cost 14 .* 4 that cost only 8\./);
});

test('iterative deepening trades time for memory', () => {
  const { own, other, sentence } = run('deepening');
  expect(own.expanded).toBeGreaterThan(1.25 * other.expanded);
  expect(own.largestFrontier).toBeLessThan(other.largestFrontier / 10);
  expect(own.moves).toBe(other.moves);
  expect(sentence).toMatch(/2,412 positions .* 1,705, .* 30 instead of 1,041\./);
});
