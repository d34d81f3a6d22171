import type { ReactNode } from 'react';
import { disc, type Extent } from './shapes';
import Temple from './Temple';
import styles from './Cat.module.css';

/** The temple, with the culprit on its balustrade. */
export default function Cat(extent: Extent): ReactNode {
  return (
    <>
      <Temple {...extent} />
      <g transform="translate(56 -40) scale(1.15)">
        <path className={styles.tail} d="M14-5q22 2 19-20t8-22" />
        <path className={styles.fur} d="M-17 0q-9-26 6-46h20q17 20 9 46z" />
        <path className={styles.fur} d="M-18-58l-1-21 13 9h10l13-9-1 21q2 17-17 17t-17-17z" />
        <path
          className={styles.bib}
          d={`M-8-42q7 3 14 0q2 16-7 24q-9-8-7-24z${disc(-7, -3, 4.5)}${disc(5, -3, 4.5)}`}
        />
        <path
          className={styles.face}
          d="M-12-58q3 3 7 0M3-58q4 3 7 0M-5-50q2 2 4-1q2 3 4 1M-15-52l-10-2m10 5-10 2M13-52l10-2m-10 5 10 2"
        />
      </g>
    </>
  );
}
