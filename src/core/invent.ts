import type { Difficulty, Engine } from './engine';
import type { Move, Puzzle } from './puzzle';
import type { Random } from './random';
import { toAnswer } from './solution';

/** Together these keep a hopeless request to about a second. */
const MOST_DRAWS = 3000;
const MOST_POSITIONS_PER_DRAW = 20_000;

const LONGEST_PATTERN = 6;
const TEDIOUS_REPEATS = 3;

/** True where some run of moves comes three times in a row. */
export function isRepetitive(moves: readonly Move[]): boolean {
  for (let period = 2; period <= LONGEST_PATTERN; period++) {
    let matching = 0;
    for (let index = period; index < moves.length; index++) {
      matching = moves[index] === moves[index - period] ? matching + 1 : 0;
      if (matching >= period * (TEDIOUS_REPEATS - 1)) return true;
    }
  }
  return false;
}

/** Draws puzzles until one has a par in range that it does not owe to repetition. It may give up. */
export function invent<P extends Puzzle>(
  engine: Engine<P>,
  random: Random,
  difficulty: Difficulty,
): P | undefined {
  if (!engine.recipes) return undefined;
  const {
    draw,
    par: [least, most],
  } = engine.recipes[difficulty];
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const puzzle = draw(random);
    const answer = toAnswer(
      puzzle,
      engine.solverFor(puzzle)(puzzle.start, undefined, MOST_POSITIONS_PER_DRAW),
    );
    if (answer.status !== 'solved') continue;
    const { solution } = answer;
    const isInRange = solution.length >= least && solution.length <= most;
    if (isInRange && !isRepetitive(solution.movesAfter(0n, most))) return puzzle;
  }
  return undefined;
}
