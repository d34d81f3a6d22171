import type { ReactNode } from 'react';
import { Assignments } from '../features/classroom/pupil/Assignments';
import { Daily } from '../features/daily/Daily';
import { Levels } from '../features/levels/Levels';

export default function LevelsPage(): ReactNode {
  return <Levels daily={<Daily />} assignments={<Assignments />} />;
}
