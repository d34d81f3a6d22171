import { lastStep } from '../core/history';
import { nextMove } from '../core/solution';
import { kindOf } from '../kinds';
import { solve as solvePuzzle } from '../kinds/engines';
import { textOf } from '../kinds/text';
import { speakEnglish } from '../locales/english';
import type { Setup } from '../notation/notation';
import { describeProblem } from '../notation/problems';
import { readSetup, solveSetup, stepsOf, unsolved } from './answer';
import { reachable } from './reachable';
import { reportOn } from './report';
import { readPicture } from './screenshot';
// Declarations keep this path as it is written, and Node needs the extension.
import type {
  AnyPosition,
  ExploreOptions,
  Hidden,
  Hint,
  NoTubes,
  Picture,
  Position,
  Reached,
  Report,
  Solution,
  TubesNotation,
  TubesPosition,
  TubesReading,
  Unsolved,
} from './types.js';

export type {
  AnyPosition,
  ExploreOptions,
  Hidden,
  Hint,
  Move,
  NoTubes,
  Picture,
  Position,
  Reached,
  Report,
  Solution,
  Step,
  TubesPosition,
  TubesReading,
  Unsolved,
} from './types.js';

/** Callers in plain JavaScript can pass anything. */
function read(puzzle: unknown, needsGoal = true): Setup | Unsolved {
  speakEnglish();
  if (typeof puzzle !== 'string') return { status: 'invalid', reason: 'The puzzle must be a string.' };
  const setup = readSetup(puzzle, needsGoal);
  return setup.ok ? setup.value : { status: 'invalid', reason: describeProblem(setup.error) };
}

/** A shortest solution of a puzzle in notation or a link, from where its `moves=` lead. */
export function solve(puzzle: TubesNotation): Solution<TubesPosition> | Unsolved | Hidden;
/** Where the text may be a colour sort, name the type of its positions: `solve<AnyPosition>(text)`. */
export function solve<P extends AnyPosition = Position>(puzzle: string): Solution<P> | Unsolved | Hidden;
export function solve(puzzle: string): Solution<AnyPosition> | Unsolved | Hidden {
  const setup = read(puzzle);
  if ('status' in setup) return setup;
  const answer = solveSetup(setup);
  if (answer.status !== 'solved') return unsolved(setup.puzzle, answer);
  return {
    status: 'solved',
    count: answer.solution.length,
    steps: () => stepsOf(setup.puzzle, answer.solution),
  };
}

/** The best next move from where the puzzle's `moves=` lead, and why. */
export function hint(puzzle: string): Hint | Unsolved | Hidden {
  const setup = read(puzzle);
  if ('status' in setup) return setup;
  const answer = solveSetup(setup);
  if (answer.status !== 'solved') return unsolved(setup.puzzle, answer);
  const move = nextMove(answer.solution);
  return move
    ? {
        status: 'solved',
        move,
        count: answer.solution.length,
        reason: textOf(setup.puzzle).reason(answer.solution),
      }
    : { status: 'solved', count: 0n, reason: 'The puzzle is already solved.' };
}

/**
 * Each position that can be reached from where the puzzle's `moves=` lead, once, lazily and cheapest first.
 * It needs no goal. Bad input throws a `TypeError` at once, and passing the search limit throws a `RangeError`.
 */
export function explore(
  puzzle: TubesNotation,
  options?: ExploreOptions,
): IterableIterator<Reached<TubesPosition>>;
export function explore<P extends AnyPosition = Position>(
  puzzle: string,
  options?: ExploreOptions,
): IterableIterator<Reached<P>>;
export function explore(
  puzzle: string,
  options: ExploreOptions = {},
): IterableIterator<Reached<AnyPosition>> {
  const setup = read(puzzle, false);
  if ('status' in setup) throw new TypeError(setup.reason);
  if (typeof options !== 'object' || options === null)
    throw new TypeError("The options must be an object, such as { by: 'poured' }.");
  const { by = 'moves' } = options;
  if (by !== 'moves' && by !== 'poured') throw new TypeError('The option “by” must be “moves” or “poured”.');
  if (by === 'poured' && !kindOf(setup.puzzle).water)
    throw new TypeError('Only jugs can be explored by “poured”.');
  return reachable(setup.puzzle, setup.history ? lastStep(setup.history).position : setup.puzzle.start, by);
}

/** Judges a list of moves or positions, as a program printed it, from the puzzle's start. */
export function check(puzzle: string, text: string): Report {
  const setup = read(puzzle);
  if ('status' in setup) return { verdict: 'unreadable', reason: setup.reason, status: 'invalid' };
  if (typeof text !== 'string') return { verdict: 'unreadable', reason: 'The list must be a string.' };
  return reportOn(setup.puzzle, solvePuzzle(setup.puzzle), text);
}

/** The colour sort in a screenshot of any game. */
export function readTubes(picture: Picture): TubesReading | NoTubes {
  return readPicture(picture);
}
