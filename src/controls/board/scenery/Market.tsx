import type { ReactNode } from 'react';
import { along, box, disc, row, Sky, slotsOf, string, times, type Extent } from './shapes';
import styles from './Market.module.css';

const HOUSE = 72;
const STALL = 196;
const STRIPE = 18;
const STRIPES = 8;
const AWNING = -112;
const BUNTING = { y: -236, span: 230, flags: 10 };

/** Every other house, so that neighbours differ in colour. */
const houses = (reach: number, offset: number): string =>
  row(reach, 2 * HOUSE, (slot, random) => {
    const x = slot + offset;
    const top = -random(138, 176) + offset / 8;
    const gable = offset
      ? `l${HOUSE / 2 - 1}-30 ${HOUSE / 2 - 1} 30`
      : 'h9v-11h9v-11h9v-11h16v11h9v11h9v11h9';
    return `M${x} 0V${top}${gable}V0z`;
  });

const windows = (reach: number): string =>
  row(
    reach,
    HOUSE,
    (x) =>
      times(6, (pane) => box(x + 12 + 18 * (pane % 3), -126 + 30 * Math.floor(pane / 3), 10, 16)) +
      disc(x + 35, -143, 4),
  );

const stripes = (first: number): string =>
  times(STRIPES / 2, (pair) => {
    const x = (2 * pair + first - STRIPES / 2) * STRIPE;
    return `M${x * 0.82} ${AWNING}h${STRIPE * 0.82}L${x + STRIPE} ${AWNING + 26}v5a9 9 0 0 1 ${-STRIPE} 0v-5z`;
  });

const heap = (x: number): string =>
  times(4, (fruit) => disc(x - 13.5 + fruit * 9, -42, 5)) +
  times(3, (fruit) => disc(x - 9 + fruit * 9, -49, 5)) +
  disc(x, -56, 5);

function Stall({ isRed }: { readonly isRed: boolean }): ReactNode {
  return (
    <>
      <path className={styles.shade} d={box(-64, AWNING + 20, 128, 70)} />
      <path className={styles.oranges} d={heap(-42) + heap(42)} />
      <path className={styles.green} d={heap(0)} />
      <path
        className={styles.timber}
        d={box(-68, AWNING + 20, 4, 92) + box(64, AWNING + 20, 4, 92) + box(-68, -40, 136, 40)}
      />
      <path className={styles.planks} d="M-68-27H68M-68-14H68" />
      <path className={styles.canvas} d={stripes(0)} />
      <path className={isRed ? styles.red : styles.green} d={stripes(1)} />
    </>
  );
}

const flags = (reach: number, first: number): string =>
  row(reach, BUNTING.span, (left) =>
    along(left, BUNTING.y, BUNTING.span, BUNTING.flags)
      .map(([x, y], flag) => (flag % 2 === first ? `M${x - 7} ${y}h14l-7 15z` : ''))
      .join(''),
  );

export default function Market({ reach, height }: Extent): ReactNode {
  return (
    <>
      <Sky reach={reach} height={height} />
      <path className={styles.houses} d={houses(reach, 0)} />
      <path className={styles.neighbours} d={houses(reach, HOUSE)} />
      <path className={styles.windows} d={windows(reach)} />
      <path
        className={styles.planks}
        d={row(reach, BUNTING.span, (x) => string(x, BUNTING.y, BUNTING.span))}
      />
      <path className={styles.red} d={flags(reach, 0)} />
      <path className={styles.green} d={flags(reach, 1)} />
      {slotsOf(reach, STALL).map((stall) => (
        <g key={stall} transform={`translate(${(stall + 0.5) * STALL})`}>
          <Stall isRed={stall % 2 === 0} />
        </g>
      ))}
    </>
  );
}
