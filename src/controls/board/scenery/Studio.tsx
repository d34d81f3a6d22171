import type { ReactNode } from 'react';
import { box, disc, row, slotsOf, times, type Extent } from './shapes';
import styles from './Studio.module.css';

const BAY = 250;
const RAIL = -246;

const landscape = (
  <>
    <path className={styles.canvas} d={box(-40, -30, 80, 60)} />
    <path className={styles.ochre} d={disc(20, -12, 8)} />
    <path className={styles.green} d="M-40 30V12q20-24 40-2q18-14 40 4v16z" />
  </>
);

const easelBay = (
  <>
    <path className={styles.easel} d="M-40 0 0-214 40 0M0-214V-10M-52-98H52" />
    <g transform="translate(0 -142) scale(1.3)">{landscape}</g>
  </>
);

const galleryBay = (
  <>
    <path className={styles.wire} d={`M-48 ${RAIL}V-216M44 ${RAIL}V-196`} />
    <path className={styles.canvas} d={box(-78, -216, 60, 76) + disc(44, -164, 32)} />
    <path
      className={styles.rose}
      d={disc(-56, -190, 13) + disc(44, -172, 9) + 'M24-141q20-34 40 0q-20 14-40 0z'}
    />
    <path className={styles.ochre} d="M-62-150l20-36 16 36z" />
    <path className={styles.easel} d={`${box(-78, -216, 60, 76)}${disc(44, -164, 32)}M-80-78H80`} />
    <path className={styles.wire} d={times(4, (brush) => `M${-54 + brush * 3} -100l${brush * 5 - 8}-24`)} />
    <path className={styles.green} d={box(-60, -103, 21, 22) + box(34, -96, 18, 15)} />
    <path className={styles.rose} d={box(-16, -96, 18, 15)} />
    <path className={styles.ochre} d={box(9, -96, 18, 15)} />
  </>
);

const splashes = (reach: number): string =>
  row(reach, 53, (x, random) => disc(x + random(0, 40), -random(8, 46), random(2, 5)));

export default function Studio({ reach }: Extent): ReactNode {
  return (
    <>
      <path
        className={styles.panelling}
        d={box(-reach, -56, 2 * reach, 56) + box(-reach, RAIL - 5, 2 * reach, 5)}
      />
      <path className={styles.rose} d={splashes(reach)} />
      {slotsOf(reach, BAY).map((bay) => (
        <g key={bay} transform={`translate(${(bay + 0.4) * BAY})`}>
          {bay % 2 ? easelBay : galleryBay}
        </g>
      ))}
    </>
  );
}
