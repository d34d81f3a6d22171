import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ReloadButton } from '../../controls/Boundary';
import { useDownload } from '../../game/solver/client';
import './download.css';

/** Says that the solver is slow to come. If it cannot come, the likely cause is an update, which a reload brings in. */
export function Download(): ReactNode {
  const download = useDownload();
  if (download === 'failed') return <ReloadButton />;
  return download === 'slow' && <p className="aside" role="alert">{t`Still downloading the solver…`}</p>;
}
