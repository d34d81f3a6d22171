import { useMemo } from 'react';
import type { GraphNode, MapLayout } from '../../../core/graph';
import type { Position, Puzzle } from '../../../core/puzzle';
import { Task } from '../../../game/solver/task';
import { layOutMap } from '../../../kinds';
import { useTask, type Watched } from '../../../parts/solver/useTask';
import { useGame } from '../../../parts/useGame';

export interface Graph {
  readonly puzzle: Puzzle;
  readonly layout: MapLayout;
  readonly nodes: readonly GraphNode[];
  readonly indexOf: (position: Position) => number;
}

/** A puzzle with no map has no graph, and is never explored. */
export function useGraph(puzzle: Puzzle): { graph?: Graph; watched: Watched<readonly GraphNode[]> } {
  const { taskFor } = useGame().solver;
  const layout = useMemo(() => layOutMap(puzzle), [puzzle]);
  const watched = useTask(
    useMemo(
      () => (layout ? taskFor('graph', { puzzle: puzzle.notation }) : new Task<never>(() => () => {})),
      [taskFor, puzzle, layout],
    ),
  );
  const nodes = watched.value;
  const graph = useMemo(() => {
    if (!layout || !nodes) return undefined;
    const indexByKey = new Map(nodes.map(({ position }, index) => [position.join(), index]));
    return { puzzle, layout, nodes, indexOf: (position: Position) => indexByKey.get(position.join()) ?? 0 };
  }, [puzzle, layout, nodes]);
  return { graph, watched };
}
