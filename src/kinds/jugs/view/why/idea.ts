import { findObstacle } from '../../obstacles';
import type { JugPuzzle } from '../../rules';

/** The picture that explains a puzzle. */
export function ideaOf(puzzle: JugPuzzle): 'blocks' | 'billiards' | 'triangle' {
  const { capacities, goal, hasTap, hasDrain, start } = puzzle;
  if (findObstacle(puzzle, start)?.is === 'not-a-multiple') return 'blocks';
  if (capacities.length === 2) return 'billiards';
  if (!hasTap && !hasDrain) return 'triangle';
  // With a tap and a drain, the blocks alone decide whether an amount can be made.
  return hasTap && hasDrain && goal.type === 'any' ? 'blocks' : 'billiards';
}
