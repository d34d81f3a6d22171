import { t } from '@lingui/core/macro';
import { AnimatePresence } from 'framer-motion';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import { Arriving } from '../controls/motion';
import { ExportButton } from '../features/settings/ExportButton';
import { isWon } from '../game/session/board';
import type { Notice } from '../game/store';
import { describeProblem } from '../notation/problems';
import { solverFailed } from '../parts/sentences';
import { Download } from '../parts/solver/Searching';
import { useGame, useGameState, useSession } from '../parts/useGame';
import styles from './Notices.module.css';

function describeNotice(notice: Exclude<Notice, { is: 'update' }>): string {
  switch (notice.is) {
    case 'link':
      return t`That link does not work. ${{ reason: describeProblem(notice.problem) }}`;
    case 'damaged':
      return t`Part of your saved progress was damaged and has been set aside. The rest is safe.`;
    case 'newer':
      return t`Some of your progress was saved by a newer version of the game. It is left untouched: update to use it.`;
    case 'storage-full':
      return t`This browser’s storage is full, so the game cannot save. You can play on, and export your progress to keep it.`;
    case 'storage-blocked':
      return t`This browser is blocking storage, so the game cannot save. You can play on, and export your progress to keep it.`;
    case 'solver':
      return solverFailed();
  }
}

const FROM_ABOVE = -10;

export function Notices(): ReactNode {
  const { dismissNotice } = useGame();
  const all = useGameState((state) => state.notices);
  const notices = all.filter((notice) => notice.is !== 'update');
  const apply = all.find((notice) => notice.is === 'update')?.apply;
  const isBetweenGames = useSession(
    (session) => session.mode.is !== 'replay' && (session.timeline.cursor === 0 || isWon(session)),
  );
  return (
    <section className={styles.notices} aria-label={t`Notices`}>
      <AnimatePresence>
        {notices.map((notice) => (
          <Arriving key={notice.is} className={styles.notice} data-part="notice" rise={FROM_ABOVE}>
            <p role="alert">{describeNotice(notice)}</p>
            {notice.is === 'solver' && <Download />}
            {notice.is.startsWith('storage') && <ExportButton />}
            <Button look="quiet" icon={X} label={t`Dismiss`} onClick={() => dismissNotice(notice.is)} />
          </Arriving>
        ))}
        {apply && isBetweenGames && (
          <Arriving
            key="update"
            className={`${styles.notice} ${styles.offer}`}
            data-part="notice"
            rise={FROM_ABOVE}
          >
            <p>{t`A new version is ready.`}</p>
            <Button look="primary" onClick={apply}>{t`Update`}</Button>
            <Button look="quiet" icon={X} label={t`Not now`} onClick={() => dismissNotice('update')} />
          </Arriving>
        )}
      </AnimatePresence>
    </section>
  );
}
