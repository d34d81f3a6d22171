import { t } from '@lingui/core/macro';
import { Footprints, Infinity as Endless } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEVELS, levelWith, numberOf } from '../../levels/path';
import type { Setup } from '../../notation/notation';
import { nameOfDifficulty } from '../../parts/endless';
import styles from './Goal.module.css';

/** Where the player is: how far along the path, or in which grade of endless puzzles. */
export function Place({ setup: { puzzle, day, options } }: { readonly setup: Setup }): ReactNode {
  if (day || options?.title) return null;
  if (options?.endless)
    return (
      <p className={styles.whereabouts}>
        <Endless aria-hidden size={17} strokeWidth={2.5} /> <span className="unseen">{t`Endless`} </span>
        {nameOfDifficulty(options.endless)}
      </p>
    );
  const level = levelWith(puzzle.notation);
  return (
    level && (
      <p className={styles.whereabouts}>
        <Footprints aria-hidden size={15} strokeWidth={2.5} /> <span className="unseen">{t`Level`} </span>
        <span>{t`${{ number: numberOf(level) }} of ${{ levels: LEVELS.length }}`}</span>
      </p>
    )
  );
}
