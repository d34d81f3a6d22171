import { t } from '@lingui/core/macro';
import { longestStreak, streakUpTo, type Day } from '../../core/calendar';
import { dailyName, solvedDays, type Results } from '../../game/store/results';
import { allDailies } from '../../game/store/saves/dailies';

/** Days played come first. */
export function dailyFigures(results: Results, today: Day): [name: string, figure: number][] {
  const solved = solvedDays(results, today);
  const begun = allDailies().flatMap(({ day, moves }) => (moves.length > 0 && day <= today ? day : []));
  return [
    [t`Days played`, new Set([...solved, ...begun]).size],
    [t`Streak`, streakUpTo(today, (day) => results.has(dailyName(day)))],
    [t`Best streak`, longestStreak(solved)],
  ];
}
