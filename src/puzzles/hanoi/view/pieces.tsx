import { memo, type ReactNode } from 'react';
import { BASE_HEIGHT, discWidth, type Layout } from './layout';
import './hanoi.css';

const LEGIBLE_HEIGHT = 12;
export const HUES = 5;

export function Pegs({
  layout: { pegXs, pitch, pegTop, floor, discs },
}: {
  readonly layout: Layout;
}): ReactNode {
  const thickness = pitch * (discs > 12 ? 0.045 : 0.07);
  const [left, width] = [pegXs[0] - pitch / 2, pitch * pegXs.length];
  return (
    <>
      {pegXs.map((x) => (
        <g key={x}>
          <rect
            className="wood"
            x={x - thickness / 2}
            y={pegTop}
            width={thickness}
            height={floor - pegTop + 6}
            rx={thickness / 2}
          />
          <path
            className="wood-shine"
            strokeWidth={thickness / 4}
            d={`M${x - thickness / 6} ${pegTop + thickness / 2}V${floor}`}
          />
        </g>
      ))}
      <rect className="wood-dark" x={left} y={floor} width={width} height={BASE_HEIGHT} rx={5} />
      <rect className="wood" x={left} y={floor} width={width} height={BASE_HEIGHT - 4} rx={4} />
    </>
  );
}

/** Drawn from the middle of its underside. */
function DiscArt({ layout, disc }: { readonly layout: Layout; readonly disc: number }): ReactNode {
  const [width, height] = [discWidth(layout, disc), layout.discHeight];
  const isLegible = height >= LEGIBLE_HEIGHT;
  const shape = { x: -width / 2, y: -height, width, height, rx: height * 0.42 };
  return (
    <g style={{ '--hue': `var(--hue-${(disc - 1) % HUES})` }}>
      <rect {...shape} className="disc-body" strokeWidth={Math.min(1.5, height / 12)} />
      {isLegible && (
        <>
          <path
            className="disc-shine"
            strokeWidth={height * 0.1}
            d={`M${-width / 2 + height * 0.42} ${-height * 0.76}h${Math.max(0, Math.min(width * 0.22, width / 2 - height * 0.85))}`}
          />
          <text fontSize={Math.min(20, Math.max(10, height * 0.6))} y={-height / 2} dy="0.36em">
            {disc}
          </text>
        </>
      )}
    </g>
  );
}

export const Disc = memo(DiscArt);
