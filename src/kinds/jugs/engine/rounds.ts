import { letterOf, type Move, type Position } from '../../../core/puzzle';
import { DRAIN, TAP, type JugPuzzle } from '../rules';

/** Fills `from` when it is empty, empties `to` when it is full, and otherwise pours. The largest jug stands in for a missing tap or drain. */
function nextInRound(
  { capacities, hasTap, hasDrain }: JugPuzzle,
  position: Position,
  from: number,
  to: number,
): Move {
  const cask = letterOf(capacities.indexOf(Math.max(...capacities)));
  if (position[to] === capacities[to]) return letterOf(to) + (hasDrain ? DRAIN : cask);
  if (position[from] === 0) return (hasTap ? TAP : cask) + letterOf(from);
  return letterOf(from) + letterOf(to);
}

function movesInRound(puzzle: JugPuzzle, from: number, to: number): number {
  const seen = new Set<string>();
  let position = puzzle.start;
  while (!puzzle.isSolved(position)) {
    const played = puzzle.play(position, nextInRound(puzzle, position, from, to));
    if (!played.ok || seen.has(position.join())) return Infinity;
    seen.add(position.join());
    position = played.value;
  }
  return seen.size;
}

/** Tries the round of every pair of jugs, both ways. */
export function movesByRound(puzzle: JugPuzzle): number | undefined {
  const jugs = [...puzzle.capacities.keys()];
  const fewest = Math.min(
    ...jugs.flatMap((from) => jugs.filter((to) => to !== from).map((to) => movesInRound(puzzle, from, to))),
  );
  return Number.isFinite(fewest) ? fewest : undefined;
}
