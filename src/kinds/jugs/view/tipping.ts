// Where a jug is held, and how steeply, while it pours.
import { mixNumber as mix } from 'framer-motion';
import { during } from '../../../controls/board/motion';
import type { Pose } from '../../../controls/board/Piece';
import { allPlaced, lipOf, poseWith, spillingTilt } from '../../../controls/board/vessel';
import type { Point } from '../../../core/graph';
import type { Fountain, Layout, Spot } from './layout';

const LIP_SAMPLES = 4;

/** How high the top of a standing jug is at `x`, or nothing beside it. */
function topAt({ x: middle, y, glass }: Spot, x: number): number {
  const out = Math.abs(x - middle) / glass.width;
  const shoulder = Math.max(0.44, glass.mouth / glass.width + 0.08);
  return out > 0.62 ? Infinity : y - glass.height * mix(1, 0.6, during(shoulder, 0.62, out));
}

interface Target {
  readonly x: number;
  readonly top: number;
  /** Half the width of the opening. */
  readonly opening: number;
  readonly floor: number;
  readonly spot?: Spot;
}

/** Holds a jug so that `share` of it is on the point of spilling into the target, clear of what stands below. */
export function tipper(
  layout: Layout,
  home: Spot,
  target: Target,
  shares: readonly [number, number],
  depth: number,
): (flow: number) => { pose: Pose; lip: Point; side: number } {
  const { glass } = home;
  const overshoot = (side: number): number => {
    const base = target.x - side * (glass.height * 1.05 + target.opening * 0.5);
    return Math.max(0, -base, base - layout.width);
  };
  const natural = target.spot && home.x <= target.x ? 1 : -1;
  const side =
    target.spot && overshoot(natural) > overshoot(-natural) + glass.width * 0.15 ? -natural : natural;
  const lipX = target.x - side * target.opening * 0.55;
  const tiltAt = (flow: number): number => side * spillingTilt(glass, mix(...shares, flow), depth);
  const bystanders = layout.spots.filter(
    (spot) => spot !== home && spot !== target.spot && spot.y >= target.floor,
  );
  const clearance = 4 + glass.width * 0.06;

  const lipHeights = Array.from({ length: LIP_SAMPLES + 1 }, (_, sample) => {
    const pose = poseWith(lipOf(glass, side), { x: lipX, y: 0 }, tiltAt(sample / LIP_SAMPLES));
    const points = allPlaced(glass.outline, pose);
    const above = (top: (x: number) => number): number =>
      Math.min(...points.map(({ x, y }) => top(x) - y)) - clearance;
    const needed = Math.min(
      target.top - 2 * clearance,
      above((x) => Math.min(target.floor, target.spot ? topAt(target.spot, x) : target.top)),
    );
    const ceiling = -Math.min(...points.map(({ y }) => y));
    return Math.min(
      needed,
      Math.max(
        ceiling,
        above((x) => Math.min(Infinity, ...bystanders.map((spot) => topAt(spot, x)))),
      ),
    );
  });
  // A straight descent that stays above every sample is smoother than one through them all.
  const first = lipHeights[0];
  const last = lipHeights[LIP_SAMPLES];
  const lift = Math.max(...lipHeights.map((y, sample) => mix(first, last, sample / LIP_SAMPLES) - y));

  return (flow) => {
    const lip = { x: lipX, y: mix(first, last, flow) - lift };
    return { pose: poseWith(lipOf(glass, side), lip, tiltAt(flow)), lip, side };
  };
}

export const basinOf = ({ spout, pool, size, y }: Fountain): Target => ({
  x: spout.x - size * 0.06,
  top: pool - size * 0.08,
  opening: size * 0.3,
  floor: y,
});

export const mouthOf = (spot: Spot): Target => ({
  x: spot.x,
  top: spot.y - spot.glass.height,
  opening: spot.glass.mouth - spot.glass.wall,
  floor: spot.y,
  spot,
});
