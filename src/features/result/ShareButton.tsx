import { t } from '@lingui/core/macro';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { useGame } from '../../parts/useGame';

export function ShareButton(): ReactNode {
  const { dispatch } = useGame();
  return (
    <Button icon={Share2} onClick={() => dispatch({ is: 'open-dialog', dialog: 'share' })}>{t`Share`}</Button>
  );
}
