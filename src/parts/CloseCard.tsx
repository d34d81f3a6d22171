import { t } from '@lingui/core/macro';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import { useGame } from './useGame';
import cardStyles from './card.module.css';

/** The button in the corner of a hint's or a replay's card, which returns to play. */
export function CloseCard(): ReactNode {
  const { dispatch } = useGame();
  return (
    <Button
      look="quiet"
      className={cardStyles.close}
      icon={X}
      label={t`Close`}
      onClick={() => dispatch({ is: 'close-mode' })}
    />
  );
}
