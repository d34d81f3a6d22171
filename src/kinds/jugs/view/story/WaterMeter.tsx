import type { ReactNode } from 'react';
import styles from './WaterMeter.module.css';

/** A dial on the fountain's column, at this height. */
export default function WaterMeter({ y }: { readonly y: number }): ReactNode {
  return (
    <g transform={`translate(6 ${y})`}>
      <circle className={styles.dial} r={24} />
      <path className={styles.ticks} d="M-13 11A17 17 0 1 1 13 11" />
      <path className={styles.needle} d="M-2 3 9-11" />
    </g>
  );
}
