import { useState, type ReactNode } from 'react';
import { localDay, streakUpTo } from '../../core/calendar';
import { counted } from '../../core/words';
import { dailyName, useResults } from '../../store/results';

export function Streak(): ReactNode {
  const [today] = useState(() => localDay(new Date()));
  const streak = useResults((results) => streakUpTo(today, (day) => results.has(dailyName(day))));
  return streak > 0 && <b>Streak: {counted(streak, 'day')}.</b>;
}
