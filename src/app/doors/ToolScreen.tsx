import type { ReactNode } from 'react';
import { Vista } from '../../controls/board/scenery/Vista';
import { Boundary } from '../../controls/Boundary';
import styles from './ToolScreen.module.css';

/** In heights of the skyline. */
const WIDEST = 7;

interface Props {
  readonly name: string;
  readonly children: ReactNode;
}

/** The first screen of a door that opens on a tool, and not on a board. */
export function ToolScreen({ name, children }: Props): ReactNode {
  return (
    <div className={styles.screen}>
      <div className={styles.skyline} data-scenery="park">
        <Vista name="park" ratio={WIDEST} className={styles.vista} />
      </div>
      <h1>{name}</h1>
      <div className={styles.card}>
        <Boundary>{children}</Boundary>
      </div>
    </div>
  );
}
