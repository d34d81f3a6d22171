import type { CSSProperties, ReactNode } from 'react';
import type { Point } from '../../core/graph';
import styles from './Confetti.module.css';

const PIECES = 18;
const GOLDEN_ANGLE = 2.4;

interface Props {
  readonly at: Point;
  readonly reach: number;
  readonly className?: string;
}

/** A burst of paper, which CSS throws once and then leaves invisible. */
export function Confetti({ at, reach, className = '' }: Props): ReactNode {
  return (
    <div className={`${styles.confetti} ${className}`} style={{ left: at.x, top: at.y }}>
      {Array.from({ length: PIECES }, (_, piece) => {
        const distance = reach * Math.sqrt((piece + 3) / PIECES);
        const x = Math.cos(piece * GOLDEN_ANGLE) * distance;
        const y = Math.sin(piece * GOLDEN_ANGLE) * distance * 0.6 - reach * 0.5;
        const style: CSSProperties = {
          transform: `translate(${x}px, ${y}px) rotate(${piece * 47}deg)`,
          background: `var(--hue-${piece % 5})`,
        };
        return <i key={piece} style={style} />;
      })}
    </div>
  );
}
