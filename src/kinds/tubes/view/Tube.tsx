// The parts that a tube is drawn from, in its own coordinates.
import { memo, type ReactNode } from 'react';
import { below, pathOf } from '../../../controls/board/vessel';
import { BLANK, HIDDEN, type Colour } from '../tube';
import { BALL_SHARE, middleOfUnit, type TubeGlass } from './glass';
import { usePaints } from './usePaints';
import styles from './tube.module.css';

interface Props {
  readonly glass: TubeGlass;
}

export function ColourSymbol({
  colour,
  size,
  y = 0,
}: Readonly<{ colour: Colour; size: number; y?: number }>): ReactNode {
  const paintOf = usePaints();
  const { symbol, ink } = paintOf(colour);
  return (
    <path
      className={styles.symbol}
      d={symbol}
      color={ink}
      transform={`translate(0 ${y}) scale(${size / 20})`}
    />
  );
}

export function TubeBack({ glass }: Props): ReactNode {
  return <path className={styles.glass} d={pathOf(glass.outline)} />;
}

/** All that is in front of the liquid. */
function FrontArt({ glass }: Props): ReactNode {
  const { width, height, wall } = glass;
  const rim = width * 0.15;
  const radius = width / 2 - wall;
  const shade = radius * 0.3;
  return (
    <g strokeWidth={Math.min(2.5, width * 0.05)}>
      <path
        className={styles.shade}
        d={`M${radius} ${-height}V${-width / 2}A${radius} ${radius} 0 0 1 0 ${-wall}A${radius - shade} ${radius} 0 0 0 ${radius - shade} ${-width / 2}V${-height}z`}
      />
      <path
        className={styles.shine}
        strokeWidth={width * 0.07}
        d={`M${-width * 0.32} ${-width * 0.55}V${width * 0.62 - height}m0 ${-width * 0.17}v${-width * 0.12}`}
      />
      <path className={styles.outline} d={pathOf(glass.outline)} />
      <rect
        className={styles.rim}
        x={-width * 0.59}
        y={-height - rim / 2}
        width={width * 1.18}
        height={rim}
        rx={rim / 2}
      />
    </g>
  );
}

export const TubeFront = memo(FrontArt);

export function Cork({ glass: { width } }: Props): ReactNode {
  return (
    <g transform={`scale(${width / 40})`}>
      <path
        className={styles.cork}
        d="M-16-14H16q3 0 2.7 3L15.5 11q-.4 3-3.5 3h-24q-3.1 0-3.5-3L-18.7-11q-.3-3 2.7-3z"
      />
      <path className={styles.corkGrain} d="M-10-9h3M3-10h2M9-7h3M-8 8h2M3 9h4M-3-6h1" />
    </g>
  );
}

type StillProps = Props & { readonly units: readonly Colour[] };

/** The depth of the pale band at the top of a layer, as `.layer` in the styles has it. */
const BAND = 2;

/** About the origin. */
export function Ball({ glass, colour }: Props & { readonly colour: Colour }): ReactNode {
  const paintOf = usePaints();
  const radius = (glass.width * BALL_SHARE) / 2;
  return (
    <g color={paintOf(colour).fill}>
      <g transform={`scale(${radius / 10})`}>
        <circle className={styles.ball} r={9.8} />
        <path className={styles.ballShade} d="M7.7-6A9.8 9.8 0 0 1-6 7.7 10.5 10.5 0 0 0 7.7-6z" />
        <path className={styles.ballShine} d="M-7.2-2.6a7.7 7.7 0 0 1 4.6-4.6" />
      </g>
      <ColourSymbol colour={colour} size={glass.symbolSize} />
    </g>
  );
}

/** The inside of a tube, between two levels. */
export const sliceOf = ({ inside }: TubeGlass, low: number, high: number): string =>
  pathOf(below(inside, high).map(({ x, y }) => ({ x, y: Math.min(y, low) })));

/** In the editor a place may be blank, with units above it. */
export function StillUnits({ glass, units }: StillProps): ReactNode {
  const paintOf = usePaints();
  const { levels } = glass;
  return [...units.entries()].toReversed().map(([unit, colour]) => {
    if (colour === BLANK) return null;
    const y = middleOfUnit(glass, unit);
    if (glass.rule === 'balls')
      return (
        <g key={unit} transform={`translate(0 ${y})`}>
          <Ball glass={glass} colour={colour} />
        </g>
      );
    // Each layer reaches down behind those under it, so that no seam shows.
    const floor = levels[units.slice(0, unit).lastIndexOf(BLANK) + 1];
    return (
      <g key={unit} color={paintOf(colour).fill}>
        {(units[unit + 1] !== colour || colour === HIDDEN) && (
          <>
            <path className={styles.band} d={sliceOf(glass, floor, levels[unit + 1])} />
            <path fill="currentColor" d={sliceOf(glass, floor, levels[unit + 1] + BAND)} />
          </>
        )}
        <ColourSymbol colour={colour} size={glass.symbolSize} y={y} />
      </g>
    );
  });
}

/** A tube that never moves, for pictures and the editor. */
export function StillTube({ glass, units }: StillProps): ReactNode {
  return (
    <>
      <TubeBack glass={glass} />
      <StillUnits glass={glass} units={units} />
      <TubeFront glass={glass} />
    </>
  );
}
