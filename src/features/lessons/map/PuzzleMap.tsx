import type { ReactNode } from 'react';
import { Searching } from '../../../parts/solver/Searching';
import { useSession } from '../../../parts/useGame';
import { GraphMap } from './GraphMap';
import { useGraph } from './useGraph';
import lessonStyles from '../lesson.module.css';
import styles from './map.module.css';

export default function PuzzleMap(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const { graph, watched } = useGraph(puzzle);
  return (
    <div className={`${lessonStyles.lesson} ${styles.lesson}`} data-part="lesson">
      {graph ? <GraphMap {...graph} /> : <Searching watched={watched} />}
    </div>
  );
}
