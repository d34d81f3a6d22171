import type { Engine, OnProgress } from '../core/engine';
import type { Position, Puzzle } from '../core/puzzle';
import type { Solve } from '../core/review';
import { toAnswer, type Answer } from '../core/solution';
import { hanoiEngine } from './hanoi/engine';
import { jugsEngine } from './jugs/engine';
import { tubesEngine } from './tubes/engine';

/** A kind with no tuned search can use `plainEngine()`. */
const ENGINES: Readonly<Record<string, Engine<Puzzle>>> = {
  jugs: jugsEngine,
  hanoi: hanoiEngine,
  tubes: tubesEngine,
};

export const engineFor = (kind: string): Engine<Puzzle> => ENGINES[kind];

export const solve = (puzzle: Puzzle, from: Position = puzzle.start, onProgress?: OnProgress): Answer =>
  toAnswer(puzzle, engineFor(puzzle.kind).solverFor(puzzle)(from, onProgress));

/** For jobs of many searches, which share their work and add up their progress. */
export function sharedSolver(puzzle: Puzzle, onProgress?: OnProgress): Solve {
  const solver = engineFor(puzzle.kind).solverFor(puzzle);
  let total = 0;
  return (position, limit) => {
    const before = ++total;
    onProgress?.(total);
    return toAnswer(
      puzzle,
      solver(position, (visited) => onProgress?.((total = before + visited)), limit),
    );
  };
}
