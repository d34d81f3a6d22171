// The liquid in a tube that is changing from one thing to another.
import { clamp } from 'framer-motion';
import { unitsOf, type Colour, type Tube } from '../tube';
import type { TubeFrame } from './pour';

export interface Unit {
  readonly colour: Colour;
  /** Where it lies in a standing tube, from 0 at the bottom. */
  readonly height: number;
  /** How much of it is there in each frame, from 0 to 1. */
  readonly shares: readonly number[];
}

/** Bottom first: the units that stay, those that leave, and those that arrive. */
export function unitsBetween(from: Tube, to: Tube, frames: readonly TubeFrame[]): Unit[] {
  const before = unitsOf(from);
  const after = unitsOf(to);
  let kept = 0;
  while (kept < before.length && before[kept] === after[kept]) kept++;
  const changing = (colours: readonly Colour[], shareOf: (frame: TubeFrame) => number): Unit[] =>
    colours.map((colour, index) => ({
      colour,
      height: kept + index,
      shares: frames.map((frame) => clamp(0, 1, shareOf(frame) * colours.length - index)),
    }));
  return [
    ...before.slice(0, kept).map((colour, height) => ({ colour, height, shares: frames.map(() => 1) })),
    ...changing(before.slice(kept), ({ drained }) => 1 - drained),
    ...changing(after.slice(kept), ({ filled }) => filled),
  ];
}

export interface Layer {
  readonly colour: Colour;
  /** The index of its lowest unit. */
  readonly first: number;
  /** In each frame: how many units it has, and how many lie below its surface. */
  readonly amounts: readonly number[];
  readonly totals: readonly number[];
}

/** Neighbours of one colour are one layer. */
export function layersOf(units: readonly Unit[]): Layer[] {
  const layers: Layer[] = [];
  for (const [index, { colour, shares }] of units.entries()) {
    const below = layers.at(-1);
    const same = below?.colour === colour ? layers.pop() : undefined;
    layers.push({
      colour,
      first: same?.first ?? index,
      amounts: shares.map((share, frame) => share + (same?.amounts[frame] ?? 0)),
      totals: shares.map((share, frame) => share + (below?.totals[frame] ?? 0)),
    });
  }
  return layers;
}
