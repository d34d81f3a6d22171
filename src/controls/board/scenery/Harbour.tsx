import type { ReactNode } from 'react';
import { box, clouds, disc, row, Sky, slotsOf, string, type Extent } from './shapes';
import styles from './Harbour.module.css';

const SEA = -92;
const BOAT = 250;
const POST = 120;

const waves = (reach: number): string =>
  row(reach, 43, (x, random) => `M${x + random(0, 20)} ${SEA + random(10, 70)}q5 4 10 0q5 4 10 0`);

const islands = (reach: number): string =>
  row(reach, 310, (x, random) => `M${x + random(0, 60)} ${SEA}q30-${random(24, 44)} 62-14q34-22 76 14z`);

const gulls = (reach: number): string =>
  row(reach, 120, (x, random) => `M${x + random(0, 70)} ${-random(150, 225)}q6-7 11 0q5-7 11 0`);

function Lighthouse({ x }: { readonly x: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${SEA + 16})`}>
      <path className={styles.beam} d="M0-133 230-168v66z" />
      <path className={styles.white} d="M-21-12l8-108h26l8 108z" />
      <path
        className={styles.red}
        d="M-19.4-34l1.6-22h35.6l1.6 22zM-16.1-78l1.6-22h29l1.6 22zM-18-124h36v5h-36zM-13-142l13-13 13 13z"
      />
      <path className={styles.lamp} d={box(-9, -142, 18, 18) + box(-2.5, -71, 5, 9)} />
      <path className={styles.rocks} d="M-62 4l14-14 16 2 10-10h44l12 9 14-1 16 14z" />
    </g>
  );
}

const boat = (
  <>
    <path className={styles.white} d="M2-12v-62q24 26 32 62zM-2-12v-54l-26 54z" />
    <path className={styles.red} d="M-34-8h72l-12 12h-50zM1-82l13 4-13 4z" />
  </>
);

export default function Harbour({ reach, height }: Extent): ReactNode {
  return (
    <>
      <Sky reach={reach} height={height} />
      <path className={styles.clouds} d={clouds(reach)} />
      <path className={styles.islands} d={islands(reach)} />
      <path className={styles.sea} d={box(-reach, SEA, 2 * reach, -SEA)} />
      <path className={styles.waves} d={waves(reach)} />
      {/* On a phone, the left edge belongs to the fountain. */}
      <Lighthouse x={reach > 360 ? -310 : -25} />
      {slotsOf(reach, BOAT).map((slot) => (
        <g
          key={slot}
          transform={`translate(${slot * BOAT + 130} ${SEA + (slot % 2 ? 40 : 20)}) scale(${slot % 2 ? 0.6 : 0.85})`}
        >
          {boat}
        </g>
      ))}
      <path className={styles.gulls} d={gulls(reach)} />
      <path className={styles.rope} d={row(reach, POST, (x) => string(x + POST / 2, -26, POST))} />
      <path
        className={styles.posts}
        d={row(reach, POST, (x) => box(x + POST / 2 - 6, -32, 12, 32) + disc(x + POST / 2, -33, 7.5))}
      />
    </>
  );
}
