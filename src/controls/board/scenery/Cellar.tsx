import type { ReactNode } from 'react';
import { box, disc, row, slotsOf, times, type Extent } from './shapes';
import styles from './Cellar.module.css';
import sceneryStyles from './scenery.module.css';

const BAY = 216;
/** The radius of an arch's opening, and the height that it springs from. */
const SPAN = 84;
const SPRING = -150;
const ARCH = `M${-SPAN} 0V${SPRING}a${SPAN} ${SPAN} 0 0 1 ${2 * SPAN} 0V0`;
const ARCH_STONES = 13;

const archJoints =
  times(ARCH_STONES + 1, (stone) => {
    const [x, y] = [Math.cos, Math.sin].map((part) => part((stone * Math.PI) / ARCH_STONES));
    return `M${x * SPAN} ${SPRING - y * SPAN}l${x * 15} ${-y * 15}`;
  }) + times(5, (course) => `M${SPAN} ${-25 * (course + 1)}h15M${-SPAN} ${-25 * (course + 1)}h-15`);

/** A cask on its side, seen from the end. */
function Cask({ x, y, radius }: Readonly<Record<'x' | 'y' | 'radius', number>>): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${radius / 40})`}>
      <circle className={styles.caskStaves} r={40} />
      <circle className={styles.caskHead} r={33} />
      <path className={styles.caskSeams} d="M-19-26v52M-6.5-32v64M6.5-32v64M19-26v52" />
      <circle className={styles.caskHoop} r={38.5} />
      <path className={styles.caskStaves} d={disc(0, 17, 5) + box(-2, 17, 4, 11) + box(-6, 8, 12, 3)} />
    </g>
  );
}

const casks = (
  <>
    <path className={styles.timber} d="M-80 0v-16l14 6h132l14-6V0z" />
    <Cask x={-40} y={-48} radius={39} />
    <Cask x={40} y={-48} radius={39} />
    <Cask x={0} y={-116} radius={39} />
  </>
);

const BOTTLE = 'v-22q0-5 3.5-7v-10h4v10q3.5 2 3.5 7v22z';

const rack = (
  <>
    <path
      className={styles.bottles}
      d={
        times(8, (bottle) => (bottle === 5 ? '' : `M${-66 + bottle * 17.5} -142${BOTTLE}`)) +
        times(9, (bottle) => (bottle % 6 === 2 ? '' : `M${-75 + bottle * 17.5} -88${BOTTLE}`))
      }
    />
    <path className={styles.timber} d={box(-SPAN, -142, 2 * SPAN, 6) + box(-SPAN, -88, 2 * SPAN, 6)} />
    {[-54, 0, 54].map((x) => (
      <Cask key={x} x={x} y={-27} radius={26.5} />
    ))}
  </>
);

const lantern = (
  <g transform={`translate(${BAY / 2} -222)`}>
    <circle className={`${styles.flame} ${sceneryStyles.halo}`} r={34} />
    <circle className={`${styles.flame} ${sceneryStyles.halo}`} r={21} />
    <path className={styles.flame} d="M-8-9h16l-2 20h-12z" />
    <path className={styles.iron} d="M0-36v19m-10 8 10-8 10 8zm2 0 2 20h12l2-20M0-9v20" />
    <circle className={styles.iron} cy={-38} r={2.5} />
  </g>
);

const bricks = (reach: number): string =>
  row(reach, 54, (slot, random) => {
    const x = slot + random(0, 16);
    const y = -246 - 11 * random(0, 2);
    return box(x, y, 22, 8) + (random(0, 1) ? box(x + 12, y - 11, 22, 8) : '');
  });

export default function Cellar({ reach }: Extent): ReactNode {
  return (
    <>
      <path className={styles.bricks} d={bricks(reach)} />
      {slotsOf(reach, BAY).map((bay) => (
        <g key={bay} transform={`translate(${bay * BAY})`}>
          <path className={styles.arch} d={ARCH} />
          <path className={styles.joints} d={archJoints} />
          <path className={styles.niche} d={ARCH} />
          {bay % 2 ? rack : casks}
          <path className={styles.stone} d={`M-9 ${SPRING - SPAN + 4}l-4-24h26l-4 24z`} />
        </g>
      ))}
      {slotsOf(reach, BAY).map((bay) => (
        <g key={bay} transform={`translate(${bay * BAY})`}>
          <path className={styles.stone} d={box(SPAN - 4, SPRING - 4, BAY - 2 * SPAN + 8, 9)} />
          {lantern}
        </g>
      ))}
    </>
  );
}
