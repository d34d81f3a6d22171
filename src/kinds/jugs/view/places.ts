// Where the board can be pressed, and where a dragged jug lands.
import { t } from '@lingui/core/macro';
import type { Zone } from '../../../controls/board/marks';
import type { Point } from '../../../core/graph';
import { letterOf, placeOf, type Move } from '../../../core/puzzle';
import { DRAIN, TAP, type JugPuzzle } from '../rules';
import {
  BRIEFCASE_WIDTH,
  FOUNTAIN_REACH,
  LEDGE,
  LETTER_ROW,
  SCALE_HEIGHT,
  TOUCH_TARGET,
  type Layout,
} from './layout';

export const SCALE = 'S';

export const describeScale = (): string =>
  t`Get the amount right, and the jug goes onto the scale by itself.`;

/** A jug may be let go this far above or below a place, beyond its own height. */
const DROP_SLACK = 30;

/** A jug brought to the spout is filled, just as when the spout is brought to the jug. */
export const moveFor = (from: string, to: string): Move => (to === TAP ? TAP + from : from + to);

export function zonesOf({ hasTap, hasDrain }: JugPuzzle, layout: Layout): Record<string, Zone> {
  const { fountain, briefcase, spots, textScale } = layout;
  const zones: Record<string, Zone> = {};
  if (fountain) {
    const { x, y, size, spout } = fountain;
    const right = x + FOUNTAIN_REACH * size;
    const reach = hasTap && hasDrain ? 2 * FOUNTAIN_REACH : FOUNTAIN_REACH + 0.2;
    const left = Math.max(0, right - Math.max(TOUCH_TARGET, reach * size));
    const width = Math.max(TOUCH_TARGET, right - left);
    const bottom = y + LEDGE;
    const divide = hasDrain ? bottom - Math.max(TOUCH_TARGET, size * 0.6 + LEDGE) : bottom;
    const top = Math.min(Math.max(0, spout.y - size * 0.5), divide - TOUCH_TARGET);
    if (hasTap) zones[TAP] = { left, width, top, height: divide - top };
    if (hasDrain) zones[DRAIN] = { left, width, top: divide, height: bottom - divide };
  }
  if (briefcase) {
    const { x, y, size } = briefcase;
    // The outline of a jug on the scale invites a tap too.
    const height = Math.min(y, size * (SCALE_HEIGHT + 1.2));
    zones[SCALE] = {
      left: x - (size * BRIEFCASE_WIDTH) / 2,
      top: y - height,
      width: size * BRIEFCASE_WIDTH,
      height,
    };
  }
  for (const [jug, { x, y, glass, room }] of spots.entries()) {
    const width = Math.min(room, Math.max(glass.width + 16, TOUCH_TARGET));
    const top = y - glass.height - 12;
    zones[letterOf(jug)] = {
      left: x - width / 2,
      top,
      width,
      height: y + LEDGE + LETTER_ROW * textScale - 1 - top,
    };
  }
  return zones;
}

/** The place nearest to the dragged jug itself. The spout has no piece to drag, so there the finger counts. */
export function dropTargetOf(
  { hasTap, hasDrain }: JugPuzzle,
  { spots, fountain, briefcase, terrace, ground }: Layout,
  place: string,
  offset: Point,
  origin: Point,
): string | undefined {
  const home = spots.at(placeOf(place));
  const { width = TOUCH_TARGET, height = 0 } = home?.glass ?? {};
  const x = (home?.x ?? origin.x) + offset.x;
  const base = (home?.y ?? origin.y) + offset.y;
  const middle = base - height / 2;

  /** How far the jug is from an upright line, or endlessly far when it is out of reach. */
  function distanceTo(lineX: number, top: number, bottom: number, reach: number): number {
    const across = Math.abs(x - lineX);
    const above = Math.max(0, top - middle);
    const below = middle - bottom;
    const isNear = across <= reach + width / 2 && above <= height + DROP_SLACK && below <= 2 * DROP_SLACK;
    return isNear ? Math.hypot(across, Math.max(above, below)) : Infinity;
  }

  // A jug counts as over another while its base is at the mouth, unless the terrace is there.
  const hover = terrace < ground ? 0 : height / 2;
  const distances = spots.map((spot, jug): [string, number] => [
    letterOf(jug),
    distanceTo(spot.x, spot.y - spot.glass.height - hover, spot.y, spot.room / 2),
  ]);
  if (fountain) {
    const { spout, pool, y, size } = fountain;
    // Either its mouth is up at the spout, or its base is down in the basin.
    const isAtSpout = place === TAP || !hasDrain || (hasTap && base < (spout.y + height + pool) / 2);
    const nearestX = Math.min(spout.x, Math.max(2 * fountain.x - spout.x, x));
    distances.push([isAtSpout ? TAP : DRAIN, distanceTo(nearestX, spout.y, y, size / 2)]);
  }
  if (briefcase && place !== TAP) {
    const { y, size } = briefcase;
    distances.push([SCALE, distanceTo(briefcase.x, y - size * SCALE_HEIGHT, y, size / 2)]);
  }
  const [nearest, distance] = distances.reduce((best, each) => (each[1] < best[1] ? each : best));
  return distance < Infinity ? nearest : undefined;
}
