import type { OnProgress } from '../../../core/engine';
import { MOST_TUBES, TubePuzzle } from '../rules';
import { search } from './search';

const MOST_SEARCHED = 500_000;

function withEmptyTube({ start, sizes, rule, letters, covered }: TubePuzzle, size: number): TubePuzzle {
  return new TubePuzzle([...start, 0], [...sizes, size], {
    rule,
    letters,
    covered: covered && [...covered, 0],
  });
}

const hasRoomForMore = ({ start, hasHidden }: TubePuzzle): boolean => start.length < MOST_TUBES && !hasHidden;

/** The same colours, with as few more empty tubes as will do. */
export function nearest(puzzle: TubePuzzle, onProgress?: OnProgress): TubePuzzle | undefined {
  if (!hasRoomForMore(puzzle)) return undefined;
  const roomier = withEmptyTube(puzzle, puzzle.largestSize);
  const { end } = search(roomier, roomier.start, onProgress, MOST_SEARCHED);
  if (end === 'exhausted') return nearest(roomier, onProgress);
  return end === 'found' ? roomier : undefined;
}

/** The same colours, with the tube for one unit that many games give. */
export function nearestByExtra(puzzle: TubePuzzle, onProgress?: OnProgress): TubePuzzle | undefined {
  if (!hasRoomForMore(puzzle) || puzzle.largestSize === 1) return undefined;
  const roomier = withEmptyTube(puzzle, 1);
  return search(roomier, roomier.start, onProgress, MOST_SEARCHED).end === 'found' ? roomier : undefined;
}
