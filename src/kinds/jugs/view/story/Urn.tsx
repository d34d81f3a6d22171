import { Citrus, Leaf, Paintbrush, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Liquid } from '../../levels';
import type { ColumnProps } from '../Fountain';
import fountainStyles from '../Fountain.module.css';
import styles from './Urn.module.css';

const LABELS: Partial<Record<Liquid, LucideIcon>> = { lemonade: Citrus, tea: Leaf, paint: Paintbrush };

/** It stands in for the fountain's column where the tap gives something other than water. */
export default function Urn({
  tipX,
  tipY,
  foot,
  liquid,
}: ColumnProps & { readonly liquid: Liquid }): ReactNode {
  const Label = LABELS[liquid];
  return (
    <>
      <path
        className={styles.stand}
        d={`M-8 ${foot}q16 5 32 0l-8-14V${tipY + 14}l16-10h-48l16 10V${foot - 14}z`}
      />
      <g transform={`translate(8 ${tipY})`}>
        <path className={fountainStyles.brassPipe} d={`M28-19H${tipX - 23}q15 0 15 15`} />
        <path className={fountainStyles.brassScroll} d="M42-24v-9m-6 0h12" />
        <rect className={fountainStyles.brassDark} x={tipX - 16} y={-6} width={16} height={7} rx={2.5} />
        <path className={styles.lid} d="M-26-58q4-12 22-13a6 6 0 1 1 8 0q18 1 22 13z" />
        <rect className={styles.body} x={-32} y={-58} width={64} height={60} rx={14} />
        <path className={styles.lid} d="M-29-61h58v6h-58zM-27-1h54v6h-54z" />
        <circle className={styles.label} cy={-28} r={19} />
        {Label && <Label className={styles.emblem} x={-13} y={-41} size={26} />}
      </g>
    </>
  );
}
