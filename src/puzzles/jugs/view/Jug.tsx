import { memo, useMemo, type ReactNode } from 'react';
import { numeral } from '../../../core/words';
import type { JugPuzzle } from '../puzzle';
import { FULL_LINE, pathOf, waterIn, type Glass, type Polygon, type Pose, type Water } from './glass';
import './jugs.css';

const WAVE_POINTS = 14;
const SHORT_FLAG = 26;
const AT_HOME: Pose = { x: 0, y: 0, tilt: 0 };

/** The water's outline with a wave along its surface. The wave dies away at the walls, so it stays inside. */
function rippled({ body, level }: Water, height: number, phase: number): Polygon {
  const first = body.findIndex(({ y }, index) => y === level && body[index + 1]?.y === level);
  if (height === 0 || first < 0) return body;
  const [from, to] = [body[first].x, body[first + 1].x];
  const wave = Array.from({ length: WAVE_POINTS - 1 }, (_, index) => {
    const share = (index + 1) / WAVE_POINTS;
    return {
      x: from + (to - from) * share,
      y: level + height * Math.sin(Math.PI * share) * Math.sin(share * 11 + phase),
    };
  });
  return body.toSpliced(first + 1, 0, ...wave);
}

interface Props extends Partial<Pose> {
  readonly glass: Glass;
  readonly share: number;
  readonly letter?: string;
  /** The level that the goal asks of this jug, as a share, and its amount. */
  readonly goalShare?: number;
  readonly goalText?: string;
  readonly ripple?: number;
  readonly phase?: number;
  /** A stream that is falling into this jug, behind its front wall. */
  readonly children?: ReactNode;
}

export function goalMarkOf(
  { goal, capacities }: JugPuzzle,
  jug: number,
): Pick<Props, 'goalShare' | 'goalText'> {
  const amount = goal.type === 'named' ? goal.wanted.find((each) => each.jug === jug)?.amount : undefined;
  return amount === undefined
    ? {}
    : { goalShare: Math.min(1.1, amount / capacities[jug]), goalText: numeral(amount) };
}

function JugArt({
  glass,
  share,
  letter,
  goalShare,
  goalText,
  x = 0,
  y = 0,
  tilt = 0,
  ripple = 0,
  phase = 0,
  children,
}: Props): ReactNode {
  const { width, height, mouth, wall } = glass;
  const outline = useMemo(() => pathOf(glass.outline), [glass]);
  const goalLevel = useMemo(
    () => (goalShare === undefined ? undefined : waterIn(glass, AT_HOME, goalShare).level),
    [glass, goalShare],
  );
  const water = waterIn(glass, { x, y, tilt }, share);
  const wave = ripple * Math.min(width * 0.035, share * height * 0.3);
  const band = Math.min(width * 0.05, share * height * 0.35);
  const deep = waterIn(glass, { x, y, tilt }, share - (band * width * 0.85) / glass.fullArea);
  const transform = `translate(${x} ${y}) rotate(${(tilt * 180) / Math.PI})`;
  const badge = Math.max(8, width * 0.135);
  const rim = Math.max(3, width * 0.075);
  const flagWidth = 12 + 7 * (goalText?.length ?? 0);
  // On a narrow jug a short flag stands out to the side, clear of the letter.
  const flagLeft = Math.max(width / 2 + 3 - flagWidth, flagWidth <= SHORT_FLAG ? badge : -Infinity);

  return (
    <>
      <path className="jug-glass" d={outline} transform={transform} />
      <path className="jug-surface" d={pathOf(rippled(water, wave, phase))} />
      <path className="jug-water" d={pathOf(rippled(deep, wave, phase + 0.9))} />
      {children}
      <g transform={transform}>
        <path
          className="jug-shine"
          strokeWidth={wall * 1.5}
          d={`M${-width * 0.36} ${-height * 0.17}V${-height * 0.47}m0 ${-height * 0.065}v${-height * 0.03}`}
        />
        <path className="jug-full-line" d={`M${mouth * 0.35} ${-height * FULL_LINE}H${mouth + wall * 0.3}`} />
        <path className="jug-outline" d={outline} />
        <rect
          className="jug-rim"
          x={-mouth - rim * 0.55}
          y={-height - rim / 2}
          width={2 * mouth + rim * 1.1}
          height={rim}
          rx={rim / 2}
        />
        {goalLevel !== undefined && (
          <path className="jug-goal" d={`M${-width / 2 - 3} ${goalLevel}h${width + 6}`} />
        )}
        {letter && (
          <g className="jug-badge" transform={`translate(0 ${-height * 0.66})`}>
            <circle r={badge} />
            <text fontSize={badge * 1.3} y={badge * 0.46}>
              {letter}
            </text>
          </g>
        )}
        {goalLevel !== undefined && goalText && (
          <g className="jug-flag" transform={`translate(${flagLeft} ${goalLevel})`}>
            <rect y={-9} width={flagWidth} height={18} rx={9} />
            <text x={flagWidth / 2} y={4.3}>
              {goalText}
            </text>
          </g>
        )}
      </g>
    </>
  );
}

export const Jug = memo(JugArt);
