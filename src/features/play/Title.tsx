import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { RIGHT_CLAIM } from '../../core/score';
import { dailyName } from '../../game/progress';
import { levelWith } from '../../levels/path';
import { formatDay, numeral } from '../../locales/format';
import type { Setup } from '../../notation/notation';
import { NextButton } from '../../parts/NextButton';
import { useBest } from '../../parts/useBest';
import { useProgress } from '../../parts/useGame';
import { useToday } from '../../parts/useToday';
import styles from './Moves.module.css';

function solvedBefore(made: bigint): string {
  if (made === RIGHT_CLAIM) return t`You have rightly called this impossible.`;
  const count = Number(made);
  const moves = numeral(made);
  return plural(count, {
    one: `You have solved this in ${moves} move.`,
    other: `You have solved this in ${moves} moves.`,
  });
}

/** Introduces a puzzle until the first move: its name, and how the player has done on it before. */
export function Title({ setup: { puzzle, day, options } }: { readonly setup: Setup }): ReactNode {
  const best = useBest(puzzle);
  const win = best.win ?? best.claim;
  const today = useToday();
  const isTodayOpen = useProgress(({ results }) => day !== today && !results.has(dailyName(today)));
  const level = levelWith(puzzle.notation);
  const [name, flavour] = day
    ? [t`Daily puzzle`, formatDay(day, { dateStyle: 'full' })]
    : level
      ? [i18n._(level.name), i18n._(level.flavour)]
      : options?.endless
        ? [t`Endless`, t`Not to your taste? Take the next.`]
        : [];
  if ((!name && !win) || options?.title) return null;
  return (
    <div className={styles.levelTitle}>
      <p className="aside">
        {name && <b>{name}</b>}{' '}
        <span className={level?.knownAs && !win ? styles.lead : undefined}>
          {win ? solvedBefore(win.moves) : flavour}
        </span>
      </p>
      {/* A daily that is not solved yet leads only to today's. */}
      {(win ?? (day ? isTodayOpen : options?.endless)) && <NextButton look="plain" />}
    </div>
  );
}
