// What a frame of the jugs holds, and the parts that every choreography builds one from.
import { mixNumber as mix } from 'framer-motion';
import type { Pose } from '../../../controls/board/Piece';
import type { Stream } from '../../../controls/board/stream';
import { levelIn, standing } from '../../../controls/board/vessel';
import type { Position } from '../../../core/puzzle';
import type { JugPuzzle } from '../rules';
import type { Layout } from './layout';

const LEAST_VISIBLE_SHARE = 0.025;

export interface JugFrame {
  readonly pose: Pose;
  /** How much of the jug the water fills, from 0 to 1. */
  readonly share: number;
  /** The height of the water, from the middle of the base. */
  readonly level: number;
  /** How disturbed the surface is, from 0 to 1. */
  readonly ripple: number;
}

export interface Frame {
  readonly jugs: readonly JugFrame[];
  readonly amounts: Position;
  readonly stream?: Stream;
  /** The jug that is in the air. */
  readonly carried?: number;
  /** How far the scale has sunk under it. */
  readonly sink?: number;
}

export type Choreography = (progress: number) => Frame;

/** A single gallon in a huge jug must not look like none. */
export const shareOf = (amount: number, capacity: number): number =>
  amount === 0 ? 0 : Math.max(LEAST_VISIBLE_SHARE, amount / capacity);

/** What the labels say. A giver and a taker round alike, so no gallon goes missing on the way. */
export const amountsBetween = (from: Position, to: Position, flow: number): Position =>
  from.map(
    (amount, jug) => amount + Math.sign(to[jug] - amount) * Math.round(Math.abs(to[jug] - amount) * flow),
  );

/** The jugs at home, each `flowOf(jug)` of the way from one amount to the other. */
export function standingJugs(
  { capacities }: JugPuzzle,
  { spots }: Layout,
  from: Position,
  to: Position,
): (flowOf: (jug: number) => number) => JugFrame[] {
  function jugAt(jug: number, flow: number): JugFrame {
    const spot = spots[jug];
    const share = mix(shareOf(from[jug], capacities[jug]), shareOf(to[jug], capacities[jug]), flow);
    return {
      pose: standing(spot),
      share,
      level: levelIn(spot.glass, 0, share),
      ripple: 0,
    };
  }
  // In most frames most levels stand still, and finding a level is the costly part.
  const known = spots.map(() => new Map<number, JugFrame>());
  return (flowOf) =>
    known.map((byFlow, jug) => {
      const flow = from[jug] === to[jug] ? 0 : flowOf(jug);
      const frame = byFlow.get(flow) ?? jugAt(jug, flow);
      byFlow.set(flow, frame);
      return frame;
    });
}
