// The ways that the ball can roll. Each is played by the rules, or read from the map.
import { shortestWay, type GraphNode } from '../../../../core/graph';
import { letterOf, moveBetween, samePosition, type Move, type Position } from '../../../../core/puzzle';
import { DRAIN, TAP, type JugPuzzle } from '../../rules';

export interface Way {
  /** From the start. There is one more of these than of moves. */
  readonly positions: readonly Position[];
  readonly moves: readonly Move[];
  /** The first step that is at the goal. */
  readonly goalStep?: number;
}

function wayThrough(puzzle: JugPuzzle, positions: readonly Position[]): Way {
  const goalStep = positions.findIndex((position) => puzzle.isSolved(position));
  return {
    positions,
    moves: positions.slice(1).flatMap((after, step) => moveBetween(puzzle, positions[step], after) ?? []),
    goalStep: goalStep < 0 ? undefined : goalStep,
  };
}

/** Two jugs, with `from` always poured into the other, until a position would come again. */
export function round(puzzle: JugPuzzle, from: number): Way {
  const to = 1 - from;
  const positions = [puzzle.start];
  for (const position of positions) {
    const isFull = position[to] === puzzle.capacities[to];
    const refill = position[from] === 0 ? TAP + letterOf(from) : letterOf(from) + letterOf(to);
    const played = puzzle.play(position, isFull ? letterOf(to) + DRAIN : refill);
    if (played.ok && !positions.some((each) => samePosition(each, played.value)))
      positions.push(played.value);
  }
  return wayThrough(puzzle, positions);
}

/** A shortest way to the goal. Where there is none, it goes to the position that is farthest from the start. */
export function bestWay(puzzle: JugPuzzle, nodes: readonly GraphNode[]): Way {
  const indexes = nodes[0].toGoal === undefined ? wayToFarthest(nodes) : shortestWay(nodes, 0);
  return wayThrough(
    puzzle,
    indexes.map((index) => nodes[index].position),
  );
}

/** Nodes are listed nearest first, so the first that leads to one is a step nearer the start. */
function wayToFarthest(nodes: readonly GraphNode[]): number[] {
  const back = [nodes.length - 1];
  for (const index of back) if (index > 0) back.push(nodes.findIndex(({ next }) => next.includes(index)));
  return back.toReversed();
}
