import { t } from '@lingui/core/macro';
import { longestStreak, streakUpTo } from '../../core/calendar';
import { dailyName, solvedDays } from '../../game/progress';
import { useProgress } from '../../parts/useGame';
import { useToday } from '../../parts/useToday';

/** Days played come first. */
export function useDailyFigures(): [name: string, figure: number][] {
  const { results, firstAttempts } = useProgress((progress) => progress);
  const today = useToday();
  const solved = solvedDays(results, today);
  const begun = [...firstAttempts].flatMap(([day, { moves }]) =>
    moves.length > 0 && day <= today ? day : [],
  );
  return [
    [t`Days played`, new Set([...solved, ...begun]).size],
    [t`Streak`, streakUpTo(today, (day) => results.has(dailyName(day)))],
    [t`Best streak`, longestStreak(solved)],
  ];
}
