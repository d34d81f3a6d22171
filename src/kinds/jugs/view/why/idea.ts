import { findObstacle } from '../../obstacles';
import type { JugPuzzle } from '../../rules';

/** The picture that explains a puzzle. Other puzzles, such as three jugs with a tap, have none. */
export function ideaOf(puzzle: JugPuzzle): 'blocks' | 'billiards' | 'triangle' | undefined {
  const { capacities, hasTap, hasDrain, start } = puzzle;
  if (findObstacle(puzzle, start)?.is === 'not-a-multiple') return 'blocks';
  if (capacities.length === 2 && hasTap && hasDrain) return 'billiards';
  const onlyPours = !hasTap && !hasDrain && start.some((amount) => amount > 0);
  return capacities.length === 3 && onlyPours ? 'triangle' : undefined;
}
