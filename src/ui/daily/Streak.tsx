import { plural } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { streakUpTo } from '../../core/calendar';
import { dailyName, useResults } from '../../game/store/results';
import { useToday } from './useToday';

export function Streak(): ReactNode {
  const today = useToday();
  const streak = useResults((results) => streakUpTo(today, (day) => results.has(dailyName(day))));
  return streak > 0 && <b>{plural(streak, { one: 'Streak: # day.', other: 'Streak: # days.' })}</b>;
}
