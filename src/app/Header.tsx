import { t } from '@lingui/core/macro';
import { LayoutGrid, Menu } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import { DailyButton } from '../features/daily/DailyButton';
import { useGame } from '../parts/useGame';
import styles from './Header.module.css';

export function Header(): ReactNode {
  const { dispatch } = useGame();
  return (
    <header className={styles.header}>
      <p className={styles.brand}>
        <span>{t`Four Gallons`}</span>
      </p>
      <DailyButton />
      <Button
        look="quiet"
        icon={LayoutGrid}
        onClick={() => dispatch({ is: 'open-dialog', dialog: 'levels' })}
      >
        {t`Levels`}
      </Button>
      <Button
        look="quiet"
        icon={Menu}
        label={t`Menu`}
        onClick={() => dispatch({ is: 'open-dialog', dialog: 'menu' })}
      />
    </header>
  );
}
