import { Pointer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { viewFor } from '../../kinds/views';
import styles from './HowTo.module.css';

/** How to move. The hand taps a small picture of its own, since on the board it would give a move away. */
export function HowTo({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const view = viewFor(puzzle.kind);
  const { place, piece } = view.howToArt;
  return (
    <p className={styles.howTo}>
      <svg viewBox="0 0 66 46" data-testid="tap-cue" aria-hidden>
        <g transform="translate(14 34)">
          <g className={styles.from}>
            <path className={`${styles.piece} ${styles.leaving}`} d={piece} />
            <path className={styles.place} d={place} />
          </g>
        </g>
        <g transform="translate(50 34)">
          <path className={`${styles.piece} ${styles.arriving}`} d={piece} />
          <path className={styles.place} d={place} />
        </g>
        <path className={styles.arrow} d="M24 8q8-8 16 0m0-5v5h-5" />
        <g className={styles.hand}>
          <Pointer x={9} y={24} size={21} strokeWidth={1.75} />
        </g>
      </svg>
      <span>{view.howTo(puzzle)}</span>
    </p>
  );
}
