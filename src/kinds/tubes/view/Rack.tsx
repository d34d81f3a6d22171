import { memo, type ReactNode } from 'react';
import { letterOf, type Move } from '../../../core/puzzle';
import type { Layout } from './layout';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './Rack.module.css';

interface Props {
  readonly layout: Layout;
  readonly hint?: Move;
  /** Its letters stay picked out, for someone who is copying the moves into another game. */
  readonly lastMove?: Move;
}

/** The shelves, with each tube's letter on their edge, rails, and a plain back for the colours to be seen against. */
function Shelves({ layout, hint, lastMove }: Props): ReactNode {
  const { shelves, shelfHeight, spots, glass, ground } = layout;
  const [{ left, width, top: highest }] = shelves;
  const bar = glass.width * 0.17;
  const rail = glass.height * 0.74;
  const top = highest - rail;
  const radius = shelfHeight * 0.3;
  return (
    <svg className={`${boardStyles.layer} ${styles.rack}`} fontSize={shelfHeight * 0.72}>
      <rect className={styles.back} x={left + bar} y={top} width={width - 2 * bar} height={ground - top} />
      <g className={styles.frame}>
        {[left + 1, left + width - bar - 1].map((x) => (
          <rect key={x} x={x} y={top - bar} width={bar} height={ground - top} rx={bar / 2} />
        ))}
        {shelves.map((shelf) => (
          <rect key={shelf.top} x={left} y={shelf.top - rail} width={width} height={bar * 1.3} rx={bar / 2} />
        ))}
      </g>
      {shelves.map((shelf) => (
        <g key={shelf.top} transform={`translate(${left} ${shelf.top})`}>
          <rect className={styles.edge} width={width} height={shelfHeight + 2} rx={radius} />
          <rect className={styles.shelf} y={-2} width={width} height={shelfHeight + 1} rx={radius} />
        </g>
      ))}
      {spots.map(({ x, y }, place) => (
        <g
          key={letterOf(place)}
          className={
            (hint ?? lastMove)?.includes(letterOf(place)) ? (hint ? styles.marked : styles.used) : undefined
          }
          transform={`translate(${x} ${y})`}
        >
          <ellipse className={styles.hollow} cy={-1.5} rx={glass.width * 0.36} ry={glass.width * 0.07} />
          <rect
            className={styles.tag}
            x={-shelfHeight * 0.7}
            y={1}
            width={shelfHeight * 1.4}
            height={shelfHeight - 1}
            rx={radius}
          />
          <text y={shelfHeight * 0.77}>{letterOf(place)}</text>
        </g>
      ))}
    </svg>
  );
}

export const Rack = memo(Shelves);
