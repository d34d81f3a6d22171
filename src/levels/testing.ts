// Shared by the tests of levels, which speak of every shortest way and not only of the solver's.
import { openingsOf } from '../core/interest';
import type { Level } from '../core/level';
import type { Move, Position, Puzzle } from '../core/puzzle';
import { lengthOf, toAnswer } from '../core/solution';
import { engineFor } from '../kinds/engines';

/** Jugs and towers have few enough positions to list. Another kind's tests answer for its own levels. */
export const isSmall = ({ notation }: Level): boolean => /^(jugs|hanoi)=/.test(notation);

/** The share of first moves that stay on a shortest way. */
export function goodShareOf(puzzle: Puzzle): number {
  const solver = engineFor(puzzle.kind).solverFor(puzzle);
  const [par, ...onwards] = [puzzle.start, ...openingsOf(puzzle)].map((from) =>
    Number(lengthOf(toAnswer(puzzle, solver(from)))),
  );
  return onwards.filter((moves) => moves === par - 1).length / onwards.length;
}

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
