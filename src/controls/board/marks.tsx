import type { ReactNode } from 'react';
import type { Point } from '../../core/graph';
import boardStyles from './board.module.css';
import styles from './marks.module.css';

interface ArrowProps {
  readonly from: Point;
  readonly to: Point;
  /** Bends it sideways, to pass a piece that stands between its ends. */
  readonly bow?: number;
}

export function HintArrow({ from, to, bow = 0 }: ArrowProps): ReactNode {
  const rise = Math.min(60, 14 + Math.abs(to.x - from.x) * 0.3);
  const peak = { x: (from.x + to.x) / 2 + bow, y: Math.min(from.y, to.y) - rise };
  const heading = (Math.atan2(to.y - peak.y, to.x - peak.x) * 180) / Math.PI;
  return (
    <svg className={`${boardStyles.layer} ${styles.hintArrow}`} data-testid="hint-arrow" aria-hidden>
      <path d={`M${from.x} ${from.y}Q${peak.x} ${peak.y} ${to.x} ${to.y}`} strokeDasharray="1 9" />
      <path d="M-9-8 1 0-9 8" transform={`translate(${to.x} ${to.y}) rotate(${heading})`} />
    </svg>
  );
}

export type Zone = Readonly<Record<'left' | 'top' | 'width' | 'height', number>>;

interface DropProps {
  readonly zone: Zone;
  /** The top of the dragged piece. The name stays above it, clear of the finger too. */
  readonly pieceTop: number;
  readonly name: string;
  readonly isRefused: boolean;
}

/** The name may rise out of the board, but not off the screen. */
const LEAST_NAME_BOTTOM = -12;

/** Lights up where a dragged piece would land, and says what would happen. */
export function DropTarget({ zone, pieceTop, name, isRefused }: DropProps): ReactNode {
  const left = zone.left + zone.width / 2;
  const top = Math.max(LEAST_NAME_BOTTOM, Math.min(zone.top, pieceTop) - 8);
  return (
    <div aria-hidden>
      <div className={`${styles.dropLight} ${isRefused ? styles.refused : ''}`} style={zone} />
      <p
        className={styles.dropName}
        style={{ left, top, '--before': `${left}px`, '--after': `calc(var(--board-width) - ${left}px)` }}
      >
        {name}
      </p>
    </div>
  );
}
