import type { ReactNode } from 'react';
import styles from './Listing.module.css';

interface Props {
  readonly label: string;
  readonly lines: readonly string[];
  readonly current?: number;
  /** What to write beside a line. */
  readonly noteAt?: (line: number) => ReactNode;
}

/** The few lines of an algorithm, with the one that is running marked. */
export function Listing({ label, lines, current, noteAt }: Props): ReactNode {
  return (
    <ol className={styles.listing} aria-label={label}>
      {lines.map((text, line) => (
        <li key={text} aria-current={line === current ? 'step' : undefined}>
          <code>{text}</code>
          {noteAt?.(line)}
        </li>
      ))}
    </ol>
  );
}
