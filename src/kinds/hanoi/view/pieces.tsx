import { memo, type ReactNode } from 'react';
import { BASE_HEIGHT, discWidth, LEGIBLE_HEIGHT, type Layout } from './layout';
import styles from './pieces.module.css';

export const HUES = 5;

export function Pegs({
  layout: { pegXs, pitch, pegTop, floor, discs },
}: {
  readonly layout: Layout;
}): ReactNode {
  const thickness = pitch * (discs > 12 ? 0.045 : 0.07);
  const left = pegXs[0] - pitch / 2;
  const width = pitch * pegXs.length;
  return (
    <>
      {pegXs.map((x) => (
        <g key={x}>
          <rect
            className={styles.wood}
            data-testid="peg"
            x={x - thickness / 2}
            y={pegTop}
            width={thickness}
            height={floor - pegTop + 6}
            rx={thickness / 2}
          />
          <path
            className={styles.woodShine}
            strokeWidth={thickness / 4}
            d={`M${x - thickness / 6} ${pegTop + thickness / 2}V${floor}`}
          />
        </g>
      ))}
      <rect className={styles.woodDark} x={left} y={floor} width={width} height={BASE_HEIGHT} rx={5} />
      <rect className={styles.wood} x={left} y={floor} width={width} height={BASE_HEIGHT - 4} rx={4} />
    </>
  );
}

/** The shape of the finished tower, on the peg where it belongs. */
function GoalTowerArt({ layout, peg }: { readonly layout: Layout; readonly peg: number }): ReactNode {
  const { discs, discHeight, floor, pegXs } = layout;
  const ghostOf = (disc: number): ReactNode => {
    const width = discWidth(layout, disc);
    const y = floor - (discs - disc + 1) * discHeight;
    return (
      <rect
        key={disc}
        x={pegXs[peg] - width / 2}
        {...{ y, width }}
        height={discHeight}
        rx={discHeight * 0.42}
      />
    );
  };
  return (
    <g className={styles.goalTower} strokeWidth={Math.min(1.25, discHeight / 16)}>
      {Array.from({ length: discs }, (_, index) => ghostOf(index + 1))}
    </g>
  );
}

export const GoalTower = memo(GoalTowerArt);

interface DiscProps {
  readonly layout: Layout;
  readonly disc: number;
  /** The top disc of a peg is numbered however thin it is. */
  readonly isTop?: boolean;
  readonly isHeld?: boolean;
}

/** Drawn from the middle of its underside. */
function DiscArt({ layout, disc, isTop, isHeld }: DiscProps): ReactNode {
  const width = discWidth(layout, disc);
  const height = layout.discHeight;
  const isLegible = height >= LEGIBLE_HEIGHT;
  const shape = { x: -width / 2, y: -height, width, height, rx: height * 0.42 };
  return (
    <g style={{ '--hue': `var(--hue-${(disc - 1) % HUES})` }}>
      {isHeld && <rect {...shape} className={styles.halo} />}
      <rect
        {...shape}
        className={styles.discBody}
        data-testid="disc-body"
        strokeWidth={Math.min(1.5, height / 12)}
      />
      {isLegible && (
        <>
          <path
            className={styles.discShine}
            strokeWidth={height * 0.1}
            d={`M${-width / 2 + height * 0.42} ${-height * 0.76}h${Math.max(0, Math.min(width * 0.22, width / 2 - height * 0.85))}`}
          />
          <text
            fontSize={Math.max(9.5, Math.min(12, height * 0.85), height * 0.58)}
            y={-height / 2}
            dy="0.36em"
          >
            {disc}
          </text>
        </>
      )}
      {!isLegible && isTop && (
        <g className={styles.discTag} transform={`translate(0 ${-height - 8})`}>
          <rect x={-12} y={-8} width={24} height={16} rx={8} />
          <text dy="0.36em">{disc}</text>
        </g>
      )}
    </g>
  );
}

export const Disc = memo(DiscArt);
