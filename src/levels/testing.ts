// Shared by the tests of levels, which speak of every shortest way and not only of the solver's.
import type { Move, Position, Puzzle } from '../core/puzzle';

export interface Turn {
  readonly move: Move;
  readonly before: Position;
  readonly after: Position;
}

/** Every shortest solution among those whose turns are all allowed. None, where there is none. */
export function shortestWays(puzzle: Puzzle, isAllowed: (turn: Turn) => boolean = () => true): Turn[][] {
  const { moves, start } = puzzle;
  const arrivals = new Map<string, Turn[]>([[start.join(), []]]);
  const waysTo = (position: Position): Turn[][] =>
    position === start
      ? [[]]
      : (arrivals.get(position.join()) ?? []).flatMap((turn) =>
          waysTo(turn.before).map((way) => [...way, turn]),
        );

  let layer = [start];
  while (layer.length > 0 && !layer.some((position) => puzzle.isSolved(position))) {
    const fresh = layer
      .flatMap((before) =>
        moves.flatMap((move) => {
          const played = puzzle.play(before, move);
          return played.ok && !arrivals.has(played.value.join()) ? { move, before, after: played.value } : [];
        }),
      )
      .filter(isAllowed);
    for (const turn of fresh)
      arrivals.set(turn.after.join(), [...(arrivals.get(turn.after.join()) ?? []), turn]);
    layer = [...new Map(fresh.map(({ after }) => [after.join(), after])).values()];
  }
  return layer.filter((position) => puzzle.isSolved(position)).flatMap(waysTo);
}
