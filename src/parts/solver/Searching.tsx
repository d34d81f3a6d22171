import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ReloadButton } from '../../controls/Boundary';
import { Button } from '../../controls/Button';
import { numeral } from '../../locales/format';
import { solverFailed } from '../sentences';
import { useGame } from '../useGame';
import type { Watched } from './useTask';
import styles from './Searching.module.css';

/**
 * Says that the solver's script is slow to download.
 * If that fails, the likely cause is an update, so it offers Reload.
 */
export function Download(): ReactNode {
  const download = useStore(useGame().solver.download);
  if (download === 'failed') return <ReloadButton />;
  return download === 'slow' && <p className="aside" role="alert">{t`Still downloading the solver…`}</p>;
}

/** Stands in for an answer that has not come. A quick search shows nothing, so that it does not flicker. */
export function Searching<T>({ watched: { task, state } }: { readonly watched: Watched<T> }): ReactNode {
  if (state.status === 'done') return null;
  if (state.status !== 'working') {
    const hasFailed = state.status === 'failed';
    return (
      <div className={`buttons ${styles.searching}`} data-part="searching">
        <p role={hasFailed ? 'alert' : undefined}>{hasFailed ? solverFailed() : t`Search cancelled.`}</p>
        <Button onClick={task.retry}>{t`Try again`}</Button>
        {hasFailed && <Download />}
      </div>
    );
  }
  if (state.visited === 0) return <Download />;
  return (
    <div className={`buttons ${styles.searching}`} data-part="searching">
      <progress aria-label={t`Searching`} />
      <p>{t`Searched ${{ positions: numeral(state.visited) }} positions`}</p>
      <Button onClick={task.cancel}>{t`Cancel`}</Button>
    </div>
  );
}
