import type { ReactNode } from 'react';
import { box, disc, row, slotsOf, times, type Extent } from './shapes';
import styles from './Classroom.module.css';

const WALL = 620;

/** A triangle with a square on its side, a circle with its radius, and a graph. */
const CHALK = `M-122-186h48v-36zm48-36h36v36h-36M-81-186v-7h7${disc(14, -206, 22)}M14-206l16-15M62-232v50h62M66-188q26 2 50-42M-124-160h34m8 0h20m8 0h44M-124-144h22m8 0h52`;

const books = (x: number, y: number, first: number): string =>
  times(4, (pair) => {
    const book = 2 * pair + first;
    const height = 26 + ((book * 7) % 11);
    return box(x + book * 11, y - height, 10, height);
  });

const wall = (
  <>
    <path
      className={styles.timber}
      d={box(-148, -252, 296, 152) + box(-156, -102, 312, 6) + box(176, -150, 104, 5) + box(176, -98, 104, 5)}
    />
    <path className={styles.board} d={box(-141, -245, 282, 141)} />
    <path className={styles.chalk} d={CHALK} />
    <path className={styles.red} d={`${books(184, -150, 0)}${books(184, -98, 1)}${disc(122, -111, 9)}`} />
    <path className={styles.blue} d={books(184, -150, 1) + books(184, -98, 0)} />
    <circle className={styles.pane} cx={226} cy={-230} r={22} />
    <path className={styles.hands} d="M226-245v15l10 6" />
    <path className={styles.pane} d="M-286-244h104v140h-104zm52 0v140m-52-94h104m-104 47h104" />
  </>
);

export default function Classroom({ reach }: Extent): ReactNode {
  return (
    <>
      <path className={styles.wainscot} d={box(-reach, -66, 2 * reach, 66)} />
      <path
        className={styles.timber}
        d={box(-reach, -70, 2 * reach, 5) + row(reach, 44, (x) => box(x, -66, 1.5, 66))}
      />
      {slotsOf(reach, WALL).map((slot) => (
        <g key={slot} transform={`translate(${slot * WALL})`}>
          {wall}
        </g>
      ))}
    </>
  );
}
