import type { Solver } from '../../../core/engine';
import type { Position } from '../../../core/puzzle';
import { noneReachable } from '../../../core/search';
import { listRoute, MOST_POSITIONS, type Finding } from '../../../core/solution';
import { findObstacle, type JugObstacle } from '../obstacles';
import { MOVE_BY_CODE, sumOf, type JugPuzzle } from '../rules';
import { GuidedSearch } from './guided';
import { sweep, type SweepResult } from './sweep';

/** A sweep of this many positions takes about a tenth of a second. */
const MOST_FOR_SWEEP_ALONE = 2 ** 20;
/** Gives the guided search about as much time as the sweep. */
const WORK_PER_POSITION = 60;
/** The guided search wins early if at all, so it rests once the sweep has come this far. */
const LAST_GUIDED_POSITION = 5_000_000;
/** It rests much sooner where the sweep is sure to finish. */
const LAST_GUIDED_WITHIN_LIMIT = 2 ** 17;

const NO_SUM: JugObstacle = { is: 'no-sum' };

const productOf = (factors: readonly number[]): number =>
  factors.reduce((product, each) => product * each, 1);

/** The positions in which some jug is empty or full. */
const mostPositions = (capacities: readonly number[]): number =>
  productOf(capacities.map((each) => each + 1)) - productOf(capacities.map((each) => each - 1));

function findingOf(result: SweepResult): Finding {
  if (result.is === 'found') return { status: 'solved', route: result.route };
  return result.is === 'exhausted' ? noneReachable(result.visited) : { status: 'too-large' };
}

/**
 * The sweep and the guided search take turns, and whichever ends first answers. Both find the same route.
 * The guided one is far quicker where its bound is close, but it cannot tell when it has been everywhere.
 */
export function jugSolver(puzzle: JugPuzzle): Solver {
  const { capacities } = puzzle;
  let guided: GuidedSearch | undefined;
  let searches = 0;

  const solvedBy = (from: Position, codes: Uint8Array): Finding => ({
    status: 'solved',
    route: listRoute(puzzle, from, MOVE_BY_CODE, codes),
  });

  /** Two jugs leave no choices to prune, and the bound's table must not cost more than the sweep has so far. */
  function isWorthGuiding(swept: number, limit: number): boolean {
    if (capacities.length < 3 || (!guided && swept < sumOf(capacities))) return false;
    const most = mostPositions(capacities);
    if (searches === 1 && most <= MOST_FOR_SWEEP_ALONE) return false;
    return swept <= (most <= limit ? LAST_GUIDED_WITHIN_LIMIT : LAST_GUIDED_POSITION);
  }

  return (from, onProgress, limit = MOST_POSITIONS) => {
    if (puzzle.isSolved(from)) return solvedBy(from, new Uint8Array());
    const obstacle = findObstacle(puzzle, from);
    if (obstacle) return { status: 'impossible', obstacle };

    searches++;
    const turns = sweep(puzzle, from, puzzle.goal);
    for (let matched = 0; ;) {
      const { done, value } = turns.next();
      if (done) return findingOf(value);
      if (value > limit) return { status: 'too-large' };
      if (isWorthGuiding(value, limit)) {
        guided ??= new GuidedSearch(puzzle);
        if (matched === 0) guided.begin(from);
        const codes = guided.advance(WORK_PER_POSITION * (value - matched));
        if (codes) return solvedBy(from, codes);
        // A count of positions is the plainer reason, so the sweep gets a little time to give it.
        if (guided.isHopeless && value > MOST_FOR_SWEEP_ALONE)
          return { status: 'impossible', obstacle: NO_SUM };
        matched = value;
      }
      onProgress?.(value);
    }
  };
}
