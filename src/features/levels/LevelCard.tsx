import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import { StarRow } from '../../controls/StarRow';
import type { Level } from '../../core/level';
import { starsFor } from '../../core/score';
import { isHelpWithheld, isWon } from '../../game/session/board';
import { visit } from '../../game/store/address';
import { useIsParKeptBack } from '../../game/store/results';
import { dispatch, useSession } from '../../game/store/session';
import { numberOf, setupOf } from '../../levels/path';
import { numeral } from '../../locales/format';
import { useBest } from '../../parts/useBest';
import { PuzzlePicture } from '../../parts/PuzzlePicture';
import styles from './LevelCard.module.css';

/** Whoever picks a level that they have won wants to play it again. */
export async function playLevel(level: Level): Promise<void> {
  await visit(setupOf(level));
  if (isWon(useSession.getState())) dispatch({ is: 'restart' });
}

interface Props {
  readonly level: Level;
  readonly isNext: boolean;
  readonly isInProgress: boolean;
}

export function LevelCard({ level, isNext, isInProgress }: Props): ReactNode {
  const { puzzle } = useMemo(() => setupOf(level), [level]);
  const { par, win, call } = useBest(puzzle);
  const isKeptBack = useIsParKeptBack(level.notation);
  const isWithheld = useSession(
    (session) => isHelpWithheld(session) && session.setup.puzzle.notation === level.notation,
  );
  const stars = win && par !== undefined ? starsFor(win.moves, par) : 0;
  const shownPar = par === undefined || isWithheld || isKeptBack ? '' : t`Par ${{ par: numeral(par) }}`;
  return (
    <button
      type="button"
      className={`${styles.level} ${isNext ? styles.next : ''}`}
      title={i18n._(level.flavour)}
      onClick={() => void playLevel(level)}
    >
      <span className={styles.picture}>
        <PuzzlePicture puzzle={puzzle} />
      </span>
      <span className={styles.number} aria-hidden>
        {numberOf(level)}
      </span>
      <b>{i18n._(level.name)}</b>
      <span className={styles.score}>
        <StarRow stars={call ? 3 : stars} size={15} isHelped={(win ?? call)?.isUnaided === false} />
        <small>{call ? t`No solution` : shownPar}</small>
      </span>
      {isInProgress && <span className={styles.inProgress}>{t`In progress`}</span>}
    </button>
  );
}
