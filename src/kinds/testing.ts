// Shared by the tests: seeded generators, and a search too simple to be wrong, to hold the solvers to.
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { firstStep, lastStep, playMoves, stepAfter } from '../core/history';
import { placeOf } from '../core/puzzle';
import { unwrap } from '../core/result';
import { remainderOf, type Solution } from '../core/solution';
import { record } from '../core/trace';
import { solve } from './engines';
import { HanoiPuzzle } from './hanoi/rules';
import { JugPuzzle } from './jugs/rules';
import { textOf } from './text';
import { measureOf } from '.';

export const seeded = (numRuns) => ({ seed: 20_261_225, numRuns });

export function jugPuzzles({ jugs = [1, 4], largest = 9 } = {}) {
  return fc
    .array(fc.integer({ min: 1, max: largest }), { minLength: jugs[0], maxLength: jugs[1] })
    .chain((capacities) => {
      const wanted = fc
        .tuple(...capacities.map((capacity) => fc.option(fc.nat(capacity + 1), { freq: 3 })))
        .map((amounts) => amounts.flatMap((amount, jug) => (amount === null ? [] : { jug, amount })))
        .filter((each) => each.length > 0);
      const amounts = fc
        .array(fc.nat(Math.max(...capacities)), { minLength: 2, maxLength: Math.max(2, capacities.length) })
        .map((each) => each.toSorted((a, b) => b - a));
      const goal = fc.oneof(
        fc.record({ type: fc.constant('any'), amount: fc.nat(largest + 1) }),
        fc.record({ type: fc.constant('total'), amount: fc.nat(2 * largest) }),
        fc.record({ type: fc.constant('named'), wanted }),
        ...(capacities.length > 1 ? [fc.record({ type: fc.constant('listed'), amounts })] : []),
      );
      const start = fc.oneof(
        fc.constant(undefined),
        fc.tuple(...capacities.map((capacity) => fc.nat(capacity))),
      );
      const isThere = fc.constantFrom(true, true, false);
      return fc.tuple(goal, start, isThere, isThere).map((parts) => new JugPuzzle(capacities, ...parts));
    });
}

export function hanoiPuzzles(pegs, mostDiscs, rule = 'free') {
  return fc.integer({ min: 1, max: mostDiscs }).chain((discs) => {
    const layout = fc.array(fc.nat(pegs - 1), { minLength: discs, maxLength: discs });
    return fc.tuple(layout, layout).map(([start, goal]) => new HanoiPuzzle(pegs, start, goal, rule));
  });
}

export const smallPuzzles = fc.oneof(
  jugPuzzles({ jugs: [1, 3] }),
  hanoiPuzzles(3, 4),
  hanoiPuzzles(4, 4),
  hanoiPuzzles(3, 4, 'adjacent'),
  hanoiPuzzles(3, 4, 'cyclic'),
);

export const choices = fc.array(fc.nat(1000), { maxLength: 25, size: 'max' });

/** Plays a legal move for each choice, until the puzzle is solved or no move is left. */
export function wander(puzzle, picks) {
  const history = [firstStep(puzzle)];
  for (const pick of picks) {
    const steps = puzzle.moves
      .map((move) => stepAfter(puzzle, lastStep(history), move))
      .filter((step) => step.ok);
    if (steps.length === 0 || puzzle.isSolved(lastStep(history).position)) break;
    history.push(steps[pick % steps.length].value);
  }
  return history;
}

/** Every reachable position with its distance, by the rules alone. */
export function plainSearch(puzzle, from = puzzle.start) {
  const reached = new Map([[from.join(), { position: from, distance: 0 }]]);
  const { moves } = puzzle;
  for (const { position, distance } of reached.values()) {
    for (const move of moves) {
      const next = puzzle.play(position, move);
      if (next.ok && !reached.has(next.value.join()))
        reached.set(next.value.join(), { position: next.value, distance: distance + 1 });
    }
  }
  return [...reached.values()];
}

/** Dijkstra's algorithm on a plain list: the least water to each reachable position of some jugs, then the fewest moves. */
export function leastWater(puzzle, from = puzzle.start) {
  const settled = new Map();
  let open = [{ position: from, poured: 0, moves: 0 }];
  while (open.length > 0) {
    const way = open.reduce((a, b) => ((b.poured - a.poured || b.moves - a.moves) < 0 ? b : a));
    settled.set(way.position.join(), way);
    for (const move of puzzle.moves) {
      const { ok, value: position } = puzzle.play(way.position, move);
      const jug = placeOf(move[0] === 'T' ? move[1] : move[0]);
      if (ok)
        open.push({
          position,
          poured: way.poured + Math.abs(position[jug] - way.position[jug]),
          moves: way.moves + 1,
        });
    }
    open = open.filter(({ position }) => !settled.has(position.join()));
  }
  return [...settled.values()];
}

export function traceOf(method, puzzle, cost = 'moves') {
  const recording = record(method, puzzle, measureOf(puzzle, cost));
  let next = recording.next();
  while (!next.done) next = recording.next();
  return next.value;
}

export const fewestMoves = (puzzle, from?) =>
  plainSearch(puzzle, from).find(({ position }) => puzzle.isSolved(position))?.distance;

export function solutionOf(puzzle, from?) {
  const answer = solve(puzzle, from);
  if (answer.status !== 'solved') throw new Error(answer.status);
  return answer.solution;
}

export const allMoves = (solution) => solution.movesAfter(0n, Number(solution.length));

/** The solver's answer is legal, reaches the goal, has the given length and agrees with its own positions. */
export function expectShortest(puzzle, fewest, answer = solve(puzzle)) {
  expect(answer.status).toBe(fewest === undefined ? 'impossible' : 'solved');
  if (answer.status !== 'solved') return;
  const positions = unwrap(playMoves(puzzle, allMoves(answer.solution))).map(({ position }) => position);
  expect(positions.length - 1).toBe(fewest);
  expect(puzzle.isSolved(positions.at(-1))).toBe(true);
  expect(positions.map((_, step) => answer.solution.positionAfter(BigInt(step))).join(' ')).toBe(
    positions.join(' '),
  );
}

/** The census that counting a plain search's positions would give. */
export function plainCensus(puzzle, span) {
  const counts = [];
  for (const { distance } of plainSearch(puzzle)) {
    const bar = Number(BigInt(distance) / span);
    counts[bar] = (counts[bar] ?? 0n) + 1n;
  }
  return counts;
}

// Shared by the tests of reasons, which hold the sentences that a player reads to the solution.

/** The characters that two lines of a hint hold on a phone. */
export const TWO_LINES = 85;

export const remaindersOf = (solution: Solution): Solution[] =>
  Array.from({ length: Number(solution.length) }, (_, step) => remainderOf(solution, BigInt(step)));

/** The reasons along the solver's way, and the first one from each position that is one move off it. */
export function reasonsNearPath(puzzle) {
  const path = remaindersOf(solutionOf(puzzle));
  const detours = path
    .flatMap((rest) => puzzle.moves.map((move) => puzzle.play(rest.positionAfter(0n), move)))
    .flatMap((played) => (played.ok && !puzzle.isSolved(played.value) ? solve(puzzle, played.value) : []))
    .flatMap((answer) => (answer.status === 'solved' ? answer.solution : []));
  return [...path, ...detours].map((solution) => textOf(puzzle).reason(solution));
}

const BLANK = /\d+|\b[A-H]\b/g;

export const sentencesOf = (text: string): string[] => text.split(/(?<=[.!]) /);

export const keyOf = (sentence: string): string =>
  sentence.replace(BLANK, (blank) => (/\d/.test(blank) ? '#' : '@'));

/**
 * The sentences of a text that no claim bears out. A claim is keyed by its sentence, with # for a number and @
 * for a letter, and is called with the facts and then with those.
 */
export function falseSentences<Facts>(
  text: string,
  claims: Partial<Record<string, (facts: Facts, ...blanks: number[]) => boolean>>,
  facts: Facts,
  used: Set<string>,
): string[] {
  return sentencesOf(text).filter((sentence) => {
    const key = keyOf(sentence);
    const values = (sentence.match(BLANK) ?? []).map((blank) =>
      /\d/.test(blank) ? Number(blank) : placeOf(blank),
    );
    used.add(key);
    return !claims[key]?.(facts, ...values);
  });
}
