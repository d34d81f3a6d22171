import { t } from '@lingui/core/macro';
import { playMoves, type History } from '../core/history';
import { letterOf, type Puzzle } from '../core/puzzle';
import { unwrap } from '../core/result';
import type { Solution } from '../core/solution';
import { replaysSolution, type Session } from '../game/session/session';
import { playedHistory } from '../game/timeline';
import { describeStep, textOf } from '../kinds/text';
import { numeral } from '../locales/format';

/** A table's worth of steps, too many to hold at once. */
export interface Steps {
  /** Counting the start. */
  readonly count: bigint;
  readonly current: bigint;
  rows(first: bigint, most: number): string[][];
}

export const headingsOf = (puzzle: Puzzle): string[] => [
  t`Step`,
  t`Move`,
  ...textOf(puzzle)
    .cells(puzzle.start)
    .map((_, place) => letterOf(place)),
];

/**
 * `slice` gives up to `most` steps from `first` on.
 * It is asked for one step more, as a move is described from the step before.
 */
function stepsFrom(
  puzzle: Puzzle,
  count: bigint,
  current: bigint,
  slice: (first: bigint, most: number) => History,
): Steps {
  return {
    count,
    current,
    rows(first, most) {
      const lead = first > 0n ? 1 : 0;
      const history = slice(first - BigInt(lead), most + lead);
      return history
        .map((step, index) => [
          numeral(step.count),
          describeStep(puzzle, history, index),
          ...textOf(puzzle).cells(step.position),
        ])
        .slice(lead);
    },
  };
}

export const stepsOfSolution = (puzzle: Puzzle, solution: Solution, current = 0n): Steps =>
  stepsFrom(puzzle, solution.length + 1n, current, (first, most) =>
    unwrap(
      playMoves(puzzle, solution.movesAfter(first, most - 1), {
        position: solution.positionAfter(first),
        count: first,
      }),
    ),
  );

/** The replay's steps while one is open, and otherwise the game's. */
export function stepsOf({ setup: { puzzle }, mode, timeline }: Session): Steps {
  if (replaysSolution(mode) && mode.solution) return stepsOfSolution(puzzle, mode.solution, mode.step);
  const history = playedHistory(timeline);
  const current = mode.is === 'replay' ? mode.step : BigInt(history.length - 1);
  return stepsFrom(puzzle, BigInt(history.length), current, (first, most) =>
    history.slice(Number(first), Number(first) + most),
  );
}
