import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import { Vista } from '../../controls/board/scenery/Vista';
import { StarRow } from '../../controls/StarRow';
import type { Level } from '../../core/level';
import { RIGHT_CLAIM, starsFor, winOf } from '../../core/score';
import type { Game } from '../../game/createGame';
import { isWon } from '../../game/session/board';
import { numberOf, setupOf } from '../../levels/path';
import { numeral } from '../../locales/format';
import { PuzzlePicture } from '../../parts/PuzzlePicture';
import { useGame, useIsParShown, useProgress } from '../../parts/useGame';
import styles from './LevelCard.module.css';

/** Whoever picks a level that they have won wants to play it again. */
export async function playLevel({ visit, dispatch, getState }: Game, level: Level): Promise<void> {
  await visit(setupOf(level));
  if (isWon(getState().session)) dispatch({ is: 'restart' });
}

const describePar = (par: bigint): string =>
  par === RIGHT_CLAIM ? t`No solution` : t`Par ${{ par: numeral(par) }}`;

interface Props {
  readonly level: Level;
  /** As `parOf` gives it. */
  readonly par: bigint | undefined;
  readonly isNext: boolean;
  readonly isInProgress: boolean;
}

export function LevelCard({ level, par, isNext, isInProgress }: Props): ReactNode {
  const game = useGame();
  const { puzzle } = useMemo(() => setupOf(level), [level]);
  const best = useProgress(({ results }) => results.get(level.notation));
  const win = best && par !== undefined ? winOf(best, par) : undefined;
  const isParShown = useIsParShown(level.notation);
  const stars = win && par !== undefined ? starsFor(win.moves, par) : 0;
  return (
    <button
      type="button"
      className={`${styles.level} ${isNext ? styles.next : ''}`}
      title={i18n._(level.flavour)}
      onClick={() => void playLevel(game, level)}
    >
      <span className={styles.picture} data-scenery={level.scenery}>
        {level.scenery && <Vista name={level.scenery} ratio={2.2} className={styles.setting} />}
        <PuzzlePicture puzzle={puzzle} />
      </span>
      <span className={styles.number} aria-hidden>
        {numberOf(level)}
      </span>
      <b>{i18n._(level.name)}</b>
      <span className={styles.score}>
        <StarRow stars={stars} size={15} isHelped={win?.isUnaided === false} />
        <small>{par !== undefined && isParShown && describePar(par)}</small>
      </span>
      {isInProgress && <span className={styles.inProgress}>{t`In progress`}</span>}
    </button>
  );
}
