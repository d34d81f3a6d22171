import { t } from '@lingui/core/macro';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import { localDay, type Day } from '../core/calendar';
import { visit } from '../game/store/address';
import { dailyName, useResults, type Results } from '../game/store/results';
import { dispatch, useSession } from '../game/store/session';
import { chapterWith, nextLevel, setupOf } from '../levels/path';
import type { Setup } from '../notation/notation';
import { useToday } from './useToday';
import { playEndless } from './endless';

interface NextStep {
  readonly name: string;
  readonly take: () => void;
}

/** More of what the player is doing: endless puzzles, dailies or the path. After the path come the other two. */
function nextStep({ puzzle, day, options }: Setup, results: Results, today: Day): NextStep {
  const grade = options?.endless;
  if (grade) return { name: t`Next`, take: () => void playEndless(puzzle.kind, grade) };
  const level = nextLevel(puzzle.notation, (notation) => results.has(notation));
  if ((day || !level) && day !== today && !results.has(dailyName(today)))
    return { name: t`Today’s daily`, take: () => void visit({ day: today }) };
  if (!level) return { name: t`Endless`, take: () => dispatch({ is: 'open-dialog', dialog: 'endless' }) };
  const chapter = chapterWith(puzzle.notation);
  const opensChapter =
    chapter && chapterWith(level.notation)?.levels[0] === level && !chapter.levels.includes(level);
  return { name: opensChapter ? t`Next chapter` : t`Next`, take: () => void visit(setupOf(level)) };
}

export const playNext = (): void =>
  nextStep(useSession.getState().setup, useResults.getState(), localDay(new Date())).take();

interface Props {
  readonly day?: Day;
  readonly isSolved: boolean;
  readonly look: 'plain' | 'primary';
}

/** A daily that is not solved yet leads only to today's. */
export function NextButton({ day, isSolved, look }: Props): ReactNode {
  const [setup, results, today] = [useSession((session) => session.setup), useResults(), useToday()];
  if (day && !isSolved && (day === today || results.has(dailyName(today)))) return null;
  const { name, take } = nextStep(setup, results, today);
  return (
    <Button look={look} onClick={take}>
      <span>{name}</span> <ArrowRight aria-hidden size={18} strokeWidth={2.5} />
    </Button>
  );
}
