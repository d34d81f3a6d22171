import type { ReactNode } from 'react';
import { Boundary } from '../../controls/Boundary';
import styles from './ToolScreen.module.css';

interface Props {
  readonly name: string;
  readonly children: ReactNode;
}

/** The first screen of a door that opens on a tool, and not on a board. */
export function ToolScreen({ name, children }: Props): ReactNode {
  return (
    <div className={styles.screen}>
      <h1>{name}</h1>
      <div className={styles.card}>
        <Boundary>{children}</Boundary>
      </div>
    </div>
  );
}
