import type { Solver } from '../../../core/engine';
import { listRoute } from '../../../core/solution';
import type { TubePuzzle } from '../rules';
import { planUncovering } from './hidden';
import { MOST_SEARCHED, search } from './search';

export const tubeSolver =
  (puzzle: TubePuzzle): Solver =>
  (from, onProgress, asked = MOST_SEARCHED) => {
    const limit = Math.min(asked, MOST_SEARCHED);
    if (puzzle.hasHidden) return planUncovering(puzzle, from, limit);
    const { end, moves } = search(puzzle, from, onProgress, limit);
    if (end === 'too-large') return { status: 'too-large', limit };
    if (end === 'exhausted') {
      const canPour = puzzle.moves.some((move) => puzzle.play(from, move).ok);
      return { status: 'impossible', obstacle: { is: canPour ? 'no-room' : 'no-move' } };
    }
    return { status: 'solved', route: listRoute(puzzle, from, moves, Uint16Array.from(moves.keys())) };
  };
