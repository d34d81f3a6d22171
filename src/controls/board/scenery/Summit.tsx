import type { ReactNode } from 'react';
import { along, disc, row, Sky, slotsOf, string, type Extent } from './shapes';
import styles from './Summit.module.css';

const PEAK = 190;
const FLAGS = { y: -74, span: 156, count: 8 };
/** How wide and high each peak is, in turn. */
const SCALES = [1.2, 0.86, 1.02];

const farPeaks = (reach: number): string =>
  row(reach, 84, (x, random) => `M${x - 110} 0L${x + random(-16, 16)} ${-random(118, 168)}L${x + 110} 0z`);

const peak = (
  <>
    <path className={styles.rock} d="M-150 0-62-118l14 6L0-192l44 66 12-4L150 0z" />
    <path className={styles.snow} d="M-48-112 0-192l44 66-16-6-6 22-18-18-16 24-12-20z" />
    <path className={styles.shade} d="M0-192l44 66 12-4L150 0H34L6-70l12-44-16-36z" />
  </>
);

const cloudSea = (reach: number, spacing: number, highest: number): string =>
  row(reach, spacing, (x, random) => disc(x + random(-8, 8), -random(highest - 20, highest), random(26, 36)));

const flags = (reach: number, hue: number): string =>
  row(reach, FLAGS.span, (left) =>
    along(left + FLAGS.span / 2, FLAGS.y, FLAGS.span, FLAGS.count)
      .map(([x, y], flag) => (flag % 4 === hue ? `M${x - 6} ${y}h12l1 14h-12z` : ''))
      .join(''),
  );

export default function Summit({ reach, height }: Extent): ReactNode {
  return (
    <>
      <Sky reach={reach} height={height} />
      <path className={styles.aurora} d={`M${-reach} -190Q${-reach / 2} -262 0-222T${reach} -236`} />
      <path className={styles.far} d={farPeaks(reach)} />
      {slotsOf(reach, PEAK).map((slot) => (
        <g key={slot} transform={`translate(${slot * PEAK - 50}) scale(${SCALES.at(slot % SCALES.length)})`}>
          {peak}
        </g>
      ))}
      <path className={styles.farClouds} d={cloudSea(reach, 44, 28)} />
      <path className={styles.clouds} d={cloudSea(reach, 38, 4)} />
      <path
        className={styles.line}
        d={row(reach, FLAGS.span, (x) => `${string(x + FLAGS.span / 2, FLAGS.y, FLAGS.span)}V0`)}
      />
      {[0, 1, 2, 3].map((hue) => (
        <path key={hue} fill={`var(--hue-${hue})`} opacity={0.6} d={flags(reach, hue)} />
      ))}
    </>
  );
}
