import { letterOf, type Move, type Position } from '../../../core/puzzle';
import type { HanoiPuzzle } from '../rules';

/** Disc 1 goes on by `turn` pegs. Between its moves, only one other disc can move. */
function nextInRound(puzzle: HanoiPuzzle, position: Position, turn: number, isDiscOne: boolean): Move[] {
  const [here, next, last] = [0, turn, 2 * turn].map((pegs) => letterOf((position[0] + pegs) % 3));
  return (isDiscOne ? [here + next] : [next + last, last + next]).filter(
    (move) => puzzle.play(position, move).ok,
  );
}

function movesInRound(puzzle: HanoiPuzzle, turn: number, offset: number): number {
  let position = puzzle.start;
  for (let moves = 0; moves < 2 ** position.length; moves++) {
    if (puzzle.isSolved(position)) return moves;
    const [move = ''] = nextInRound(puzzle, position, turn, (moves + offset) % 2 === 0);
    const played = puzzle.play(position, move);
    if (!played.ok) break;
    position = played.value;
  }
  return Infinity;
}

/** The well-known routine for three pegs: disc 1 makes every other move, always the same way round. */
export function movesByRound(puzzle: HanoiPuzzle): number | undefined {
  if (puzzle.pegs !== 3) return undefined;
  const fewest = Math.min(
    ...[1, 2].flatMap((turn) => [0, 1].map((offset) => movesInRound(puzzle, turn, offset))),
  );
  return Number.isFinite(fewest) ? fewest : undefined;
}
