import type { ReactNode } from 'react';
import { HUES } from '../pieces';
import { digitTurnedOn } from './counting';
import styles from './why.module.css';

/** Of a taller tower, only the moves of this many of the largest discs are wide enough to see. */
const MOST_DISCS = 6;

interface Props {
  readonly discs: number;
  readonly step: bigint;
}

/** A bar for each move, as tall as its disc is large. The half on each side of the tallest is the tower of one fewer. */
export function Rhythm({ discs, step }: Props): ReactNode {
  const drawn = Math.min(discs, MOST_DISCS);
  const unseen = discs - drawn;
  return (
    <div className={styles.rhythm} aria-hidden>
      {Array.from({ length: 2 ** drawn - 1 }, (_, index) => BigInt(index + 1) << BigInt(unseen)).map(
        (move) => {
          const disc = digitTurnedOn(move);
          return (
            <span
              key={move}
              data-played={move <= step || undefined}
              style={{
                height: `${(100 * (disc - unseen)) / drawn}%`,
                '--hue': `var(--hue-${(disc - 1) % HUES})`,
              }}
            />
          );
        },
      )}
    </div>
  );
}
