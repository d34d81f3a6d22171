import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { GraphNode } from '../../../core/graph';
import { wayTraced } from '../../../core/trace';
import { Searching } from '../../../parts/solver/Searching';
import { Dots, Route, type DotLook } from '../map/drawing';
import { MapFrame } from '../map/MapFrame';
import type { Projection } from '../map/projection';
import { useGraph } from '../map/useGraph';
import type { StepProps } from './StepLists';
import mapStyles from '../map/map.module.css';

/** The map, with each position in the colour that it has in the tree. */
export function LitMap({ puzzle, trace, step }: StepProps): ReactNode {
  const { graph, watched } = useGraph(puzzle);
  if (!graph) return <Searching watched={watched} />;
  const { layout, nodes, indexOf } = graph;
  const { round, nodeCount, visitedCount, node: current } = step;
  const states = new Map<string, DotLook['state']>();
  for (const { position } of round.nodes.slice(0, nodeCount)) states.set(position.join(), 'waiting');
  for (const { position } of round.visited.slice(0, visitedCount)) states.set(position.join(), 'reached');
  states.set(current.position.join(), 'front');
  const lookOf = ({ position }: GraphNode): DotLook => ({ state: states.get(position.join()) });

  const draw = (projection: Projection): ReactNode => (
    <>
      <Dots {...{ puzzle, nodes, projection, lookOf }} />
      <Route
        kind="shortest"
        points={wayTraced(trace, step).map(({ position }) => projection.points[indexOf(position)])}
      />
    </>
  );
  const legend = (
    <>
      <span className={mapStyles.key} data-state="front">{t`Taken`}</span>
      <span className={mapStyles.key} data-state="waiting">{t`Frontier`}</span>
      <span className={mapStyles.key} data-state="reached">{t`Visited`}</span>
    </>
  );
  return <MapFrame {...{ layout, nodes, draw, legend }} focus={indexOf(current.position)} />;
}
