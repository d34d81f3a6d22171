import { t } from '@lingui/core/macro';
import { CalendarCheck, CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { dailyName } from '../../game/progress';
import { LEVELS } from '../../levels/path';
import { useGame, useProgress, useSession } from '../../parts/useGame';
import { useToday } from '../../parts/useToday';

/** It waits for the first level's win, so that a newcomer's screen stays calm. */
export function DailyButton(): ReactNode {
  const { visit } = useGame();
  const today = useToday();
  const isOffered = useProgress(({ results }) => results.has(LEVELS[0].notation));
  const isWon = useProgress(({ results }) => results.has(dailyName(today)));
  const isElsewhere = useSession(({ setup, activity }) => activity.showsPath && setup.day !== today);
  if (!isOffered || !isElsewhere) return null;
  return (
    <Button
      look="quiet"
      icon={isWon ? CalendarCheck : CalendarDays}
      onClick={() => void visit({ day: today })}
    >
      {t({ message: 'Daily', comment: 'A short button for today’s daily puzzle' })}
    </Button>
  );
}
