import type { ReactNode } from 'react';
import { useSession } from '../../../game/store/session';
import { Searching } from '../../../parts/solver/Searching';
import { GraphMap } from './GraphMap';
import { useGraph } from './useGraph';
import '../lesson.css';

export default function PuzzleMap(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const { graph, watched } = useGraph(puzzle);
  return (
    <div className="lesson map-lesson">
      {graph ? <GraphMap {...graph} /> : <Searching watched={watched} />}
    </div>
  );
}
