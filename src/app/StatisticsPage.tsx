import type { ReactNode } from 'react';
import { Archive } from '../features/daily/Archive';
import { useDailyFigures } from '../features/daily/figures';
import { Statistics } from '../features/levels/statistics/Statistics';

export default function StatisticsPage(): ReactNode {
  return <Statistics dailyFigures={useDailyFigures()} archive={<Archive />} />;
}
