import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Grade } from '../../core/review';
import { numeral } from '../../locales/format';
import styles from './DistanceChart.module.css';

const WIDTH = 400;
const HEIGHT = 76;
const PAD = 9;
const MOST_DOTS = 120;

interface Props {
  readonly grades: readonly Grade[];
  readonly chosen: number;
}

/** Moves still needed after each move. The list beside it has the same in words. */
export function DistanceChart({ grades, chosen }: Props): ReactNode {
  const points = grades.flatMap(({ distance, cost }, index) =>
    distance === undefined ? [] : { index, distance, cost },
  );
  const distances = points.map(({ distance }) => distance);
  if (distances.length === 0 || grades.length < 2) return null;
  const farthest = distances.reduce((a, b) => (b > a ? b : a));
  const xOf = (index: number): number => PAD + (index * (WIDTH - 2 * PAD)) / (grades.length - 1);
  const yOf = (distance: bigint): number =>
    HEIGHT - PAD - (Number(distance) / (Number(farthest) || 1)) * (HEIGHT - 2 * PAD);
  const line = points.map(({ distance, index }) => `${xOf(index)} ${yOf(distance)}`).join('L');
  const mistakes = points.filter(({ cost }) => cost).slice(0, MOST_DOTS);
  const deadEnd = grades.findIndex(({ isDeadEnd }) => isDeadEnd);
  return (
    <figure className={styles.chart}>
      <figcaption className="aside">
        {points[0].index === 0
          ? t`Moves still needed, from ${{ moves: numeral(distances[0]) }} at the start`
          : t`Moves still needed`}
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
        <path className={styles.area} d={`M${xOf(points[0].index)} ${yOf(0n)}L${line}V${yOf(0n)}z`} />
        <path className={styles.axis} d={`M0 ${yOf(0n)}H${WIDTH}`} />
        <path className={styles.cursor} d={`M${xOf(chosen)} 0V${HEIGHT}`} />
        <path className={styles.line} d={`M${line}`} />
        {mistakes.map(({ index, distance }) => (
          <circle key={index} cx={xOf(index)} cy={yOf(distance)} r={4} />
        ))}
        {deadEnd > 0 && (
          <path className={styles.deadEnd} d={`M${xOf(deadEnd) - 5} ${PAD - 5}l10 10m0-10l-10 10`} />
        )}
      </svg>
    </figure>
  );
}
