import { useMemo, type ReactNode } from 'react';
import { coachFor } from '../../puzzles/coaches';
import { useSession } from '../../store/session';
import { CensusMap } from './CensusMap';
import { GraphMap } from './GraphMap';
import './map.css';

export default function PuzzleMap(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const layout = useMemo(() => coachFor(puzzle.kind).layOutMap(puzzle), [puzzle]);
  return layout ? <GraphMap puzzle={puzzle} layout={layout} /> : <CensusMap puzzle={puzzle} />;
}
