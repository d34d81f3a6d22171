import { t } from '@lingui/core/macro';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { useGame } from '../../parts/useGame';

export function BackToLevels(): ReactNode {
  const { dispatch } = useGame();
  return (
    <div className="buttons">
      <Button
        look="quiet"
        icon={ArrowLeft}
        onClick={() => dispatch({ is: 'open-dialog', dialog: 'levels' })}
      >{t`Back to the levels`}</Button>
    </div>
  );
}
