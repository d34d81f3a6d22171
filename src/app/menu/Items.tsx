import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Intent } from '../../game/session/intents';
import type { DialogName } from '../../game/session/session';
import { useGame } from '../../parts/useGame';
import styles from './Items.module.css';

interface ItemProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly about?: string;
  readonly does: Intent;
}

export const opens = (dialog: DialogName): Intent => ({ is: 'open-dialog', dialog });

export function Item({ icon: Icon, name, about, does }: ItemProps): ReactNode {
  const { dispatch } = useGame();
  const id = useId();
  function choose(): void {
    if (does.is !== 'open-dialog') dispatch({ is: 'open-dialog' });
    dispatch(does);
  }
  return (
    <li>
      <button type="button" aria-label={name} aria-describedby={about && id} onClick={choose}>
        <Icon aria-hidden size={22} />
        <span>
          <b>{name}</b> {about && <small id={id}>{about}</small>}
        </span>
      </button>
    </li>
  );
}

export function Items({ children }: { readonly children: ReactNode }): ReactNode {
  return <ul className={styles.items}>{children}</ul>;
}
