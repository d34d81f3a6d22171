// From a puzzle's text to its answer, for the library and the command.
import { lastStep } from '../core/history';
import type { Position, Puzzle } from '../core/puzzle';
import { unwrap, type Result } from '../core/result';
import type { Answer, Solution, Unsolved } from '../core/solution';
import { dailyNotation } from '../daily/daily';
import { engineFor, solve } from '../kinds/engines';
import { describeUnsolved } from '../kinds/text';
import { numeral } from '../locales/format';
import { readNotation, setupOfDaily, type NotationProblem, type Setup } from '../notation/notation';
import type { AnyPosition, Hidden, Step, Unsolved as PublicUnsolved } from './types';

const MOVES_AT_ONCE = 4096;

/** Finds a daily's puzzle at once, where the page asks its worker. */
export function readSetup(text: string, needsGoal = true): Result<Setup, NotationProblem> {
  const link = readNotation(text, needsGoal);
  if (!link.ok) return link;
  const { value } = link;
  if (value.puzzle && value.assignment) return { ok: false, error: { is: 'set-for-puzzle' } };
  return value.puzzle ? { ok: true, value } : setupOfDaily(value, dailyNotation(value.day));
}

/** From where the moves already played lead. */
export const solveSetup = ({ puzzle, history }: Setup): Answer =>
  solve(puzzle, history && lastStep(history).position);

/** The page names the goal where a search found none. The command's words are fixed, as scripts may match on them. */
export const whyUnsolved = (puzzle: Puzzle, answer: Unsolved): string =>
  answer.status === 'impossible' && answer.obstacle.is === 'none-reachable' && 'positions' in answer.obstacle
    ? `None of the ${numeral(Number(answer.obstacle.positions))} reachable positions has it.`
    : describeUnsolved(puzzle, answer);

/** A caller who has uncovered a unit must say what it is, and must not be told to start again. */
export function unsolved(puzzle: Puzzle, answer: Unsolved): PublicUnsolved | Hidden {
  const reason = whyUnsolved(puzzle, answer);
  if (answer.status !== 'hidden') return { status: answer.status, reason };
  return answer.obstacle.is === 'unnamed'
    ? { status: 'invalid', reason }
    : { status: 'hidden', moves: [...answer.moves], reason };
}

/** Every position that the library hands out passes through here. The caller may change it, so it must be a copy. */
export const published = (puzzle: Puzzle, position: Position): AnyPosition =>
  engineFor(puzzle.kind).toPublicPosition?.(puzzle, position) ?? position;

export function* stepsOf(puzzle: Puzzle, solution: Solution): Generator<Step<AnyPosition>, void> {
  let position = solution.positionAfter(0n);
  for (let played = 0n; played < solution.length; played += BigInt(MOVES_AT_ONCE)) {
    for (const move of solution.movesAfter(played, MOVES_AT_ONCE)) {
      position = unwrap(puzzle.play(position, move));
      yield { move, position: published(puzzle, [...position]) };
    }
  }
}
