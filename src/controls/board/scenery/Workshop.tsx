import type { ReactNode } from 'react';
import { box, disc, row, slotsOf, times, type Extent } from './shapes';
import sceneryStyles from './scenery.module.css';
import styles from './Workshop.module.css';

const BAY = 230;
const PANELLING = -64;
const PIPE = -262;
const WINDOW = 'M-66-84v-92a66 60 0 0 1 132 0v92z';

function gear(x: number, y: number, teeth: number): string {
  const radius = teeth * 2.9;
  const outline = times(4 * teeth, (corner) => {
    const angle = (corner * Math.PI) / 2 / teeth;
    const out = radius + (corner % 4 < 2 ? 4 : -4);
    return `${corner ? 'L' : 'M'}${x + out * Math.cos(angle)} ${y + out * Math.sin(angle)}`;
  });
  const holes = times(5, (hole) => {
    const angle = (hole * 2 * Math.PI) / 5;
    return disc(x + radius * 0.5 * Math.cos(angle), y + radius * 0.5 * Math.sin(angle), radius * 0.18);
  });
  return `${outline}z${holes}${disc(x, y, 3)}`;
}

const windowBay = (
  <>
    <path className={styles.pane} d={WINDOW} />
    <path className={sceneryStyles.sun} d={disc(24, -196, 12)} />
    <path className={styles.roofs} d="M-66-84v-34l20-14v14l20-14v14h10v-40h9v40h15v10l28-20 30 20v24z" />
    <path className={styles.bars} d="M-22-84v-148M22-84v-148M-66-130H66M-66-176H66" />
    <path className={styles.frame} d={`${WINDOW}M-76-83H76`} />
  </>
);

const toolBay = (
  <>
    <rect className={styles.board} x={-84} y={-222} width={168} height={132} rx={6} />
    <path
      className={styles.holes}
      d={times(88, (hole) => disc(-70 + 14 * (hole % 11), -208 + 15 * Math.floor(hole / 11), 1.2))}
    />
    <path className={styles.timber} d="M-61-192h7l1 72h-9zM17-208h26l3 24H14zM61-208h9v30h-9z" />
    <path className={styles.board} d={box(23, -202, 14, 9)} />
    <path
      className={styles.steel}
      d="M-75-206h24q11 1 14 13-6-5-14-3v5h-24zM-26-207v13h10v-13a13 13 0 0 1 0 24v56a5 5 0 0 1-10 0v-56a13 13 0 0 1 0-24zM14-184h32l-4 8 2 3-4 6 2 3-4 6 2 3-4 6 2 3-4 6 2 3-4 6 2 3-4 6 2 3-4 6 2 3-4 8H14zM64-178h3v40l-1.5 6-1.5-6z"
    />
  </>
);

const gearBay = (
  <>
    <path className={styles.steel} fillRule="evenodd" d={gear(-34, -192, 12) + gear(56, -205, 7)} />
    <path className={styles.copper} fillRule="evenodd" d={gear(24, -164, 9)} />
    <path className={styles.timber} d="M-80-92H80v6H62l-6 12v-12H-56v12l-6-12h-18z" />
    <path
      className={styles.flasks}
      d={`M-70-92l11-24v-12h8v12l11 24z${disc(-18, -104, 12)}${box(-21.5, -130, 7, 18)}M48-92v-22l5-4v-6h10v6l5 4v22z`}
    />
  </>
);

const BAYS = [windowBay, toolBay, gearBay];

/** Comes down between two bays, with a gauge or a valve on the way. */
function Downpipe({ hasGauge }: { readonly hasGauge: boolean }): ReactNode {
  return (
    <g transform={`translate(${BAY / 2})`}>
      <path
        className={styles.copper}
        d={box(-4, PIPE, 8, -PIPE) + box(-11, PIPE - 7, 22, 14) + box(-7, -104, 14, 6) + box(-7, -8, 14, 8)}
      />
      <circle className={hasGauge ? styles.gauge : styles.valve} cy={-196} r={13} />
      <path
        className={hasGauge ? styles.gauge : styles.valve}
        d={hasGauge ? 'M0-196l5-6' : 'M-9-205 9-187M9-205-9-187'}
      />
    </g>
  );
}

export default function Workshop({ reach }: Extent): ReactNode {
  return (
    <>
      <path className={styles.panelling} d={box(-reach, PANELLING, 2 * reach, -PANELLING)} />
      <path
        className={styles.seams}
        d={
          row(reach, 23, (x) => box(x, PANELLING, 1.5, -PANELLING)) + box(-reach, PANELLING - 5, 2 * reach, 6)
        }
      />
      <path className={styles.copper} d={box(-reach, PIPE - 4, 2 * reach, 8)} />
      {slotsOf(reach, BAY).map((bay) => (
        <g key={bay} transform={`translate(${bay * BAY})`}>
          {BAYS.at(bay % BAYS.length)}
          <Downpipe hasGauge={bay % 2 === 0} />
        </g>
      ))}
    </>
  );
}
