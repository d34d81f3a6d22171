import { useId, useMemo, type ReactNode } from 'react';
import { levelIn, pathOf } from '../../../../controls/board/vessel';
import { letterOf, placeOf, type Move, type Position } from '../../../../core/puzzle';
import { DRAIN, TAP } from '../../rules';
import { makeGlass } from '../glass';
import { JugBack, JugFront } from '../Jug';
import styles from './why.module.css';

const PITCH = 54;
const WIDTH = 44;
const HEIGHT = 56;
const SKY = 17;
const SMALLEST = 0.72;

/** An arrow along which the water went: down from the tap, over to another jug, or out to the side. */
function flowOf([from, to]: Move, heights: readonly number[]): string {
  const mouth = (letter: string): [number, number] => [
    (placeOf(letter) + 0.5) * PITCH,
    -heights[placeOf(letter)] - 4,
  ];
  const head = 'm-4-4.5l4 4.5l4-4.5';
  const top = -HEIGHT - SKY - 3;
  if (from === TAP) return `M${mouth(to)[0]} ${top + 3}V${mouth(to)[1]}${head}`;
  const [x, y] = mouth(from);
  const [endX, endY] = to === DRAIN ? [x + (from === 'A' ? -0.5 : 0.5) * PITCH, y + 8] : mouth(to);
  const peak = to === DRAIN ? y - 14 : top;
  return `M${x} ${y}C${x} ${peak} ${endX} ${peak} ${endX} ${endY}${head}`;
}

const scaleOf = (capacities: readonly number[], jug: number): number =>
  Math.max(SMALLEST, Math.sqrt(capacities[jug] / Math.max(...capacities)));

interface JugProps {
  readonly capacities: readonly number[];
  readonly jug: number;
  readonly amount: number;
  /** The number on it, which waits for the water. */
  readonly reading: number;
}

/** About the middle of its foot. */
export function SmallJug({ capacities, jug, amount, reading }: JugProps): ReactNode {
  const id = useId();
  const scale = scaleOf(capacities, jug);
  const glass = useMemo(() => makeGlass(scale * WIDTH, scale * HEIGHT), [scale]);
  const level = amount > 0 ? levelIn(glass, 0, amount / capacities[jug]) : 0;
  return (
    <>
      <clipPath id={id}>
        <path d={pathOf(glass.inside)} />
      </clipPath>
      <JugBack glass={glass} />
      <g clipPath={`url(#${id})`}>
        <rect
          className={styles.water}
          x={-WIDTH / 2}
          width={WIDTH}
          height={HEIGHT}
          style={{ transform: `translateY(${level}px)` }}
        />
      </g>
      <JugFront glass={glass} capacity={capacities[jug]} />
      <text className={styles.amount} y={-6}>
        {reading}
      </text>
      <text className={styles.letter} y={14}>
        {letterOf(jug)}
      </text>
    </>
  );
}

interface Props {
  readonly capacities: readonly number[];
  readonly position: Position;
  readonly readings: Position;
  /** The move that led here. */
  readonly move?: Move;
}

/** The jugs side by side, in step with the ball. */
export function SmallJugs({ capacities, position, readings, move }: Props): ReactNode {
  const heights = capacities.map((_, jug) => scaleOf(capacities, jug) * HEIGHT);
  return (
    <svg
      className={styles.jugs}
      viewBox={`-6 ${-HEIGHT - SKY} ${capacities.length * PITCH + 12} ${HEIGHT + SKY + 15}`}
      aria-hidden
    >
      {position.map((amount, jug) => (
        <g key={letterOf(jug)} transform={`translate(${(jug + 0.5) * PITCH})`}>
          <SmallJug {...{ capacities, jug, amount }} reading={readings[jug]} />
        </g>
      ))}
      {move && (
        <path key={position.join()} className={styles.flow} d={flowOf(move, heights)} pathLength={1} />
      )}
    </svg>
  );
}
